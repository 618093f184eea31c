#include "core/run/layer_notice.h"

#include "core/base/paths.h"

#include <QDir>

namespace cordon {

QStringList layerPathsNamedIn(const QString &command, const FilePolicy &files)
{
    const QString &home = files.home.path;
    const QString text = QString(command).remove(u'"');
    QStringList paths;
    for (const QString &prefix : QStringList{"~/", "$HOME/", "${HOME}/", home + u'/'}) {
        for (qsizetype at = text.indexOf(prefix); at >= 0; at = text.indexOf(prefix, at + 1)) {
            const qsizetype start = at + prefix.size();
            qsizetype end = start;
            while (end < text.size() && !text[end].isSpace() && !QStringView(u"'`;&|<>(),:$*?[{").contains(text[end]))
                ++end;
            const QString path = QDir::cleanPath(joinPath(home, text.mid(start, end - start)));
            if (files.keepsInLayer(path, true) && !paths.contains(path))
                paths << path;
        }
    }
    return paths;
}

Message realHomeUnchangedNotice(const QString &path, const QString &home)
{
    return msg("Run",
               "Your real HOME did not change: %1 is this workspace's own, and only its sandboxed commands see it.")
        .arg(withTilde(path, home));
}

} // namespace cordon
