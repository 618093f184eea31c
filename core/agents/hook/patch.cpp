#include "core/agents/hook/patch.h"

#include "core/base/paths.h"

#include <QRegularExpression>

namespace cordon::agents {

QStringList pathsInPatch(const QString &patch)
{
    QStringList paths;
    for (const QStringView whole : QStringView(patch).tokenize(u'\n')) {
        // Codex trims each line, so a header may look like a line of context.
        const QStringView line = whole.trimmed();
        for (const QStringView header : {u"*** Add File:", u"*** Update File:", u"*** Delete File:", u"*** Move to:"}) {
            if (line.startsWith(header))
                paths << line.sliced(header.size()).trimmed().toString();
        }
    }
    paths.removeDuplicates();
    return paths;
}

std::optional<QStringList> pathsInShellPatch(const QString &command)
{
    if (!command.contains(u"*** Begin Patch"))
        return std::nullopt;
    static const QRegularExpression opening(
        R"re(\A(?:cd +(?|([\w./@+][\w./@+-]*)|'([^'-][^']*)'|"([^"$`\\-][^"$`\\]*)") *&& *)?apply_?patch *<< *(['"]?)(\w+)\2 *\z)re");
    const QStringList lines = command.trimmed().split(u'\n');
    const QRegularExpressionMatch match = opening.match(lines.first());
    if (!match.hasMatch() || lines.indexOf(match.captured(3)) != lines.size() - 1)
        return std::nullopt;
    const QString patch = lines.mid(1).join(u'\n');
    if (match.captured(2).isEmpty() && (patch.contains(u'$') || patch.contains(u'`') || patch.contains(u'\\')))
        return std::nullopt;
    QStringList paths = pathsInPatch(patch);
    for (QString &path : paths)
        path = match.captured(1).isEmpty() ? path : joinPath(match.captured(1), path);
    return paths;
}

} // namespace cordon::agents
