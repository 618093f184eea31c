#include "core/credentials/http/graphql_repository.h"

#include "core/base/text.h"
#include "core/credentials/http/graphql.h"

#include <QHash>
#include <QSet>
#include <algorithm>
#include <utility>

namespace cordon {
namespace {

/// By "PLACE FIELD", the place of the field's selection. That is empty for a field without one.
const QHash<QString, QString> &repositoryFields()
{
    static const QHash<QString, QString> table = [] {
        QHash<QString, QString> fields;
        for (const QString &line : builtInList("graphql-repository-fields.txt")) {
            const QStringList words = line.split(u' ', Qt::SkipEmptyParts);
            for (const QString &word : words.mid(1))
                fields.insert(words.first() + u' ' + word.section(u'>', 0, 0), word.section(u'>', 1));
        }
        return fields;
    }();
    return table;
}

/// Follows every selection of a document. A function returns false for anything that it does not know to be harmless.
class RepositoryQuery {
public:
    RepositoryQuery(QList<QByteArrayView> tokens, std::function<QString(const QString &)> variable)
        : m_tokens(std::move(tokens)), m_variable(std::move(variable))
    {
    }

    std::optional<QString> repository()
    {
        QList<qsizetype> operations;
        while (m_at < m_tokens.size()) {
            if (!noteDefinition(operations) || !skipBrackets("{", "}"))
                return std::nullopt;
        }
        for (const qsizetype start : operations) {
            m_at = start;
            if (!selection("query", 0))
                return std::nullopt;
        }
        return m_repositories.size() == 1 ? std::optional(*m_repositories.begin()) : std::nullopt;
    }

private:
    static constexpr int maxDepth = 32;

    [[nodiscard]] QString peek() const { return QString::fromUtf8(m_tokens.value(m_at)); }

    QString take()
    {
        QString token = peek();
        ++m_at;
        return token;
    }

    bool accept(const QString &token)
    {
        const bool isNext = peek() == token;
        m_at += isNext ? 1 : 0;
        return isNext;
    }

    bool skipBrackets(const QString &opener, const QString &closer)
    {
        if (!accept(opener))
            return false;
        for (qsizetype open = 1; m_at < m_tokens.size();) {
            const QString token = take();
            open += token == opener ? 1 : 0;
            if (token == closer && --open == 0)
                return true;
        }
        return false;
    }

    bool noteDefinition(QList<qsizetype> &operations)
    {
        if (accept("fragment")) {
            const QString name = take();
            if (m_fragments.contains(name) || !accept("on"))
                return false;
            m_fragments.insert(name, ++m_at);
            return true;
        }
        if (accept("query")) {
            m_at += peek() == u"(" || peek() == u"{" ? 0 : 1;
            if (peek() == u"(" && !skipBrackets("(", ")"))
                return false;
        }
        operations << m_at;
        return true;
    }

    bool selection(const QString &place, int depth)
    {
        if (depth > maxDepth || !accept("{"))
            return false;
        while (!accept("}")) {
            if (!(accept(".") ? fragment(place, depth) : field(place, depth)))
                return false;
        }
        return true;
    }

    bool fragment(const QString &place, int depth)
    {
        if (take() != u"." || !accept("."))
            return false;
        if (accept("on"))
            return !take().isEmpty() && selection(place, depth + 1);
        const QString name = take();
        if (m_followed.contains(place + u' ' + name))
            return true;
        if (!m_fragments.contains(name))
            return false;
        m_followed << place + u' ' + name;
        const qsizetype next = std::exchange(m_at, m_fragments.value(name));
        const bool isHeld = selection(place, depth + 1);
        m_at = next;
        return isHeld;
    }

    bool field(const QString &place, int depth)
    {
        QString name = take();
        if (accept(":"))
            name = take();
        if (name.isEmpty() || (!name.front().isLetter() && name.front() != u'_'))
            return false;
        const QHash<QString, QString> &fields = repositoryFields();
        const QString key = place + u' ' + name;
        if (fields.value(key) == u"repository") {
            if (!noteRepository())
                return false;
        } else if (peek() == u"(" && (place == u"outside" || !skipBrackets("(", ")"))) {
            return false;
        }
        if (peek() == u"{")
            return !fields.value(key).isEmpty() && selection(fields.value(key), depth + 1);
        return fields.contains(key) || (fields.contains(place + " *") && !fields.contains(place + " -" + name));
    }

    bool noteRepository()
    {
        if (!accept("("))
            return false;
        QHash<QString, QString> arguments;
        for (int count = 0; count < 2; ++count) {
            const QString name = take();
            const QString value = accept(":") ? plainValue() : QString();
            if (value.isEmpty())
                return false;
            arguments.insert(name, value);
        }
        m_repositories << arguments.value("owner") + u'/' + arguments.value("name");
        return accept(")") && arguments.contains("owner") && arguments.contains("name");
    }

    /// Empty unless it can be the name of an owner or a repository.
    QString plainValue()
    {
        QString value;
        if (accept("$"))
            value = m_variable(take());
        else if (peek().startsWith(u'"'))
            value = take().mid(1).chopped(1);
        const auto isPlain = [](QChar c) {
            return c.unicode() < 128 && (c.isLetterOrNumber() || QStringView(u"-_.").contains(c));
        };
        // A place in a rule ends at ".git", so such a name would pass for another repository's.
        return std::ranges::all_of(value, isPlain) && !value.endsWith(u".git") ? value : QString();
    }

    QList<QByteArrayView> m_tokens;
    std::function<QString(const QString &)> m_variable;
    qsizetype m_at = 0;
    QHash<QString, qsizetype> m_fragments; ///< Where the selection of each starts.
    QSet<QString> m_followed;
    QSet<QString> m_repositories;
};

} // namespace

std::optional<QString> onlyRepositoryIn(QByteArrayView document,
                                        const std::function<QString(const QString &)> &variable)
{
    const std::optional<QList<QByteArrayView>> tokens = graphQlTokens(document);
    return tokens ? RepositoryQuery(*tokens, variable).repository() : std::nullopt;
}

} // namespace cordon
