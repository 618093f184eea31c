#include "core/base/message.h"

#include "core/base/json.h"
#include "core/base/text.h"

#include <QCoreApplication>
#include <algorithm>
#include <limits>

namespace cordon {

Message::Message(QByteArray context, QByteArray source) : m_context(std::move(context)), m_source(std::move(source)) {}

Message Message::verbatim(const QString &text)
{
    return {{}, text.toUtf8()};
}

Message Message::arg(const Message &argument) const
{
    Message result = *this;
    result.m_arguments.push_back(argument);
    return result;
}

Message Message::count(qint64 number) const
{
    Message result = *this;
    result.m_count = static_cast<int>(std::clamp<qint64>(number, 0, std::numeric_limits<int>::max()));
    return result;
}

bool Message::operator==(const Message &other) const // Clang 14 crashes on a defaulted one that is recursive.
{
    return m_context == other.m_context && m_source == other.m_source && m_arguments == other.m_arguments &&
           m_count == other.m_count;
}

QString Message::render(bool forDisplay) const
{
    if (m_context.isEmpty())
        return forDisplay ? visible(QString::fromUtf8(m_source)) : QString::fromUtf8(m_source);

    const QString pattern = forDisplay ? QCoreApplication::translate(m_context, m_source, nullptr, m_count)
                                       : QString::fromUtf8(m_source).replace("%n", QString::number(m_count));
    QString result;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const int number = pattern[i] == u'%' && i + 1 < pattern.size() ? pattern[i + 1].digitValue() : 0;
        if (number >= 1 && number <= std::ssize(m_arguments)) {
            result += m_arguments[number - 1].render(forDisplay);
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

Json Message::toJson() const
{
    Json arguments = Json::array();
    for (const Message &argument : m_arguments)
        arguments.push_back(argument.toJson());
    return {{"context", m_context.toStdString()},
            {"source", m_source.toStdString()},
            {"arguments", arguments},
            {"count", m_count}};
}

Message Message::fromJson(const Json &json)
{
    Message result(stringAt(json, "context").toUtf8(), stringAt(json, "source").toUtf8());
    result.m_count = static_cast<int>(integerAt(json, "count", -1));
    if (const Json &arguments = memberAt(json, "arguments"); arguments.is_array()) {
        for (const Json &argument : arguments)
            result.m_arguments.push_back(fromJson(argument));
    }
    return result;
}

} // namespace cordon
