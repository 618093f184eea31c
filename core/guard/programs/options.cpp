#include "core/guard/programs/options.h"

#include <algorithm>

namespace cordon::guard {
namespace {

class OptionScanner {
public:
    OptionScanner(const shell::Arguments &call, qsizetype start, const OptionSyntax &syntax)
        : m_call(call), m_syntax(syntax), m_next(start)
    {
    }

    ScannedOptions scan()
    {
        while (m_next < m_call.size() && isOption(m_call[m_next].text)) {
            const shell::Argument &argument = m_call[m_next++];
            m_result.allKnown &= !argument.isOpen;
            const QString &text = argument.isOpen ? argument.text : argument.start;
            if (text == "--")
                break;
            if (readWhole(text) || (text.startsWith(u'-') && !text.startsWith("--") && readLetters(text)))
                continue;
            m_result.allKnown = false;
            if (!text.contains(u'=') && m_next < m_call.size() && !isOption(m_call[m_next].text))
                m_result.ends << m_next++;
        }
        m_result.ends << m_next;
        return m_result;
    }

private:
    [[nodiscard]] bool isOption(const QString &text) const
    {
        return text.size() > 1 ? text[0] == u'-' || text[0] == u'+' : m_syntax.switches.contains(text);
    }

    bool readWhole(const QString &text)
    {
        const qsizetype equals = text.startsWith("--") ? text.indexOf(u'=') : -1;
        if (equals >= 0)
            return readValue(text.first(equals), text.sliced(equals + 1));
        if (!m_syntax.switches.contains(text))
            return readValue(text, std::nullopt);
        m_result.found.emplaceBack(text, QString());
        return true;
    }

    bool readLetters(const QString &text)
    {
        for (qsizetype i = 1; i < text.size(); ++i) {
            const QString name = u'-' + QString(text[i]);
            if (!m_syntax.switches.contains(name))
                return readValue(name, i + 1 < text.size() ? std::optional(text.sliced(i + 1)) : std::nullopt);
            m_result.found.emplaceBack(name, QString());
        }
        return true;
    }

    bool readValue(const QString &name, std::optional<QString> value)
    {
        const bool hasNext = m_next < m_call.size();
        if (m_syntax.counts.contains(name)) {
            if (!value && hasNext && !m_call[m_next].isOpen && shell::isDigits(m_call[m_next].start))
                ++m_next;
            return !value || shell::isDigits(*value);
        }
        if (!m_syntax.values.contains(name) || (!value && !hasNext))
            return false;
        if (!value) {
            m_result.allKnown &= !m_call[m_next].isOpen && !m_call[m_next].mayVanish;
            value = m_call[m_next++].text;
        }
        m_result.found.emplaceBack(name, *value);
        return true;
    }

    const shell::Arguments &m_call;
    const OptionSyntax &m_syntax;
    qsizetype m_next;
    ScannedOptions m_result;
};

} // namespace

ScannedOptions scanOptions(const shell::Arguments &call, qsizetype start, const OptionSyntax &syntax)
{
    return OptionScanner(call, start, syntax).scan();
}

bool matchesOption(const QString &pattern, const QString &argument)
{
    const bool isLong = argument.startsWith("--");
    const qsizetype equals = argument.indexOf(u'=');
    const QStringView name = QStringView(argument).left(equals < 0 ? argument.size() : equals);
    if (!pattern.startsWith(u'-')) {
        if (!argument.startsWith(u'-'))
            return matchesGlob(pattern, argument);
        return isLong && equals >= 0 && matchesGlob(pattern, QStringView(argument).sliced(equals + 1));
    }
    if (pattern.endsWith(u'*'))
        return matchesGlob(pattern, argument);
    if (pattern.startsWith("--"))
        return isLong && name.size() > 2 && pattern.startsWith(name);
    if (pattern.size() == 2)
        return argument.startsWith(u'-') && (isLong ? name.sliced(1) == pattern : argument.contains(pattern[1]));
    return name.sliced(isLong ? 1 : 0) == pattern;
}

bool matchesGlob(QStringView pattern, QStringView text, QChar wildcard)
{
    const qsizetype first = pattern.indexOf(wildcard);
    if (first < 0)
        return pattern == text;
    const qsizetype last = pattern.lastIndexOf(wildcard);
    const QStringView tail = pattern.sliced(last + 1);
    if (text.size() < first + tail.size() || !text.startsWith(pattern.first(first)) || !text.endsWith(tail))
        return false;
    // Taking each middle part at its earliest place leaves the most room for the others.
    text = text.sliced(first).chopped(tail.size());
    for (const QStringView part : pattern.sliced(first, last - first).tokenize(wildcard, Qt::SkipEmptyParts)) {
        const qsizetype place = text.indexOf(part);
        if (place < 0)
            return false;
        text = text.sliced(place + part.size());
    }
    return true;
}

} // namespace cordon::guard
