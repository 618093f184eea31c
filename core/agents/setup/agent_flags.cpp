#include "core/agents/setup/agent_flags.h"

#include <algorithm>

namespace cordon::agents {

AgentFlags::AgentFlags(const QStringList &arguments)
{
    for (const QString &argument : arguments.mid(1)) {
        if (argument == u"--")
            break;
        if (argument.size() > 2 && argument[0] == u'-' && argument[1] != u'-' && argument[2] != u'=') {
            m_flags << Flag{argument.first(2), {argument.sliced(2)}}; // As in -sread-only.
        } else if (argument.startsWith(u'-')) {
            const bool hasValue = argument.contains(u'=');
            m_flags << Flag{argument.section(u'=', 0, 0),
                            hasValue ? QStringList{argument.section(u'=', 1)} : QStringList()};
        } else if (!m_flags.isEmpty()) {
            m_flags.last().following << argument;
        }
    }
}

bool AgentFlags::has(const QStringList &names) const
{
    return std::ranges::any_of(m_flags, [&](const Flag &flag) { return names.contains(flag.name); });
}

QStringList AgentFlags::values(const QStringList &names) const
{
    QStringList found;
    for (const Flag &flag : m_flags) {
        if (names.contains(flag.name))
            found << flag.following.mid(0, 1);
    }
    return found;
}

QStringList AgentFlags::words(const QStringList &names) const
{
    QStringList found;
    for (const Flag &flag : m_flags) {
        if (names.contains(flag.name))
            found << flag.following;
    }
    return found;
}

QStringList AgentFlags::toolRules(const QStringList &names) const
{
    QStringList rules;
    for (const QString &list : words(names)) {
        rules << QString();
        int depth = 0;
        for (const QChar character : list) {
            depth = std::max(0, depth + (character == u'(' ? 1 : character == u')' ? -1 : 0));
            if (depth == 0 && (character == u',' || character.isSpace()))
                rules << QString();
            else
                rules.last() += character;
        }
    }
    rules.removeAll(QString());
    return rules;
}

} // namespace cordon::agents
