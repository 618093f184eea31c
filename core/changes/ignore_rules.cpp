#include "core/changes/ignore_rules.h"

#include <fnmatch.h>

namespace cordon {
namespace {

// A part of "**" stands for any number of names. Only the latest one is ever tried again, so this takes little time.
bool partsMatch(const QByteArrayList &parts, const QByteArrayList &names)
{
    qsizetype part = 0;
    qsizetype star = -1;
    for (qsizetype name = 0, retry = 0; name < names.size();) {
        if (part < parts.size() && parts[part] == "**") {
            star = part++;
            retry = name;
        } else if (part < parts.size() && ::fnmatch(parts[part], names[name], 0) == 0) {
            ++part;
            ++name;
        } else if (star >= 0) {
            part = star + 1;
            name = ++retry;
        } else {
            return false;
        }
    }
    while (part < parts.size() && parts[part] == "**")
        ++part;
    return part == parts.size();
}

} // namespace

IgnoreRules::IgnoreRules(const QByteArray &content)
{
    for (QByteArray line : content.mid(content.startsWith("\xef\xbb\xbf") ? 3 : 0).split('\n')) {
        line.chop(line.endsWith('\r') ? 1 : 0);
        while (line.endsWith(' ') && !line.endsWith("\\ "))
            line.chop(1);
        if (line.isEmpty() || line.startsWith('#'))
            continue;
        Pattern pattern{.isNegated = line.startsWith('!'), .needsFolder = line.endsWith('/')};
        line.chop(pattern.needsFolder ? 1 : 0);
        line.remove(0, pattern.isNegated ? 1 : 0);
        pattern.parts = line.mid(line.startsWith('/') ? 1 : 0).split('/');
        if (!line.contains('/'))
            pattern.parts.prepend("**");
        if (pattern.parts.last() == "**") // At the end it means all that lies inside, and not the folder itself.
            pattern.parts << "*";
        m_patterns << pattern;
    }
}

std::optional<bool> IgnoreRules::ignores(const QByteArrayList &names, bool isFolder) const
{
    for (auto pattern = m_patterns.rbegin(); pattern != m_patterns.rend(); ++pattern) {
        if ((isFolder || !pattern->needsFolder) && partsMatch(pattern->parts, names))
            return !pattern->isNegated;
    }
    return std::nullopt;
}

} // namespace cordon
