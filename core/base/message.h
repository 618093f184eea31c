#pragma once

#include <QString>
#include <nlohmann/json_fwd.hpp>
#include <vector>

namespace cordon {

/// A sentence that is not yet in any language. It is translated when shown and stays English in JSON and the audit
/// log. Create one with msg() or plural(), which lupdate knows.
class Message {
public:
    Message() = default;
    Message(QByteArray context, QByteArray source);
    /// Text that is never translated, such as a path or another program's output.
    static Message verbatim(const QString &text);

    /// Supplies the next of %1 to %9. All are filled in at once, so a "%2" inside an argument stays text.
    [[nodiscard]] Message arg(const Message &argument) const;
    [[nodiscard]] Message arg(const QString &argument) const { return arg(verbatim(argument)); }
    [[nodiscard]] Message arg(qint64 number) const { return arg(QString::number(number)); }
    /// Supplies %n of a plural().
    [[nodiscard]] Message count(qint64 number) const;

    /// In the user's language, with the control and direction characters of the arguments made visible.
    [[nodiscard]] QString text() const { return render(true); }
    /// In English, with the arguments unchanged.
    [[nodiscard]] QString english() const { return render(false); }
    [[nodiscard]] bool isEmpty() const { return m_source.isEmpty(); }

    /// For sending to another process, which may use another language.
    [[nodiscard]] nlohmann::json toJson() const;
    static Message fromJson(const nlohmann::json &json);

    bool operator==(const Message &other) const;

private:
    [[nodiscard]] QString render(bool forDisplay) const;

    QByteArray m_context; // Empty for verbatim text.
    QByteArray m_source;
    std::vector<Message> m_arguments;
    int m_count = -1;
};

/// Both arguments must be string literals.
inline Message msg(const char *context, const char *source)
{
    return {context, source};
}

/// As msg(), for a sentence with %n. Follow it with count().
inline Message plural(const char *context, const char *source)
{
    return {context, source};
}

} // namespace cordon
