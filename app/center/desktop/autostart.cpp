#include "app/center/desktop/autostart.h"

#include "core/base/files.h"

#include <QFile>

namespace cordon::center {
namespace {

QString autostartFile(const Host &host)
{
    return host.baseFolder(xdgConfig) + "/autostart/cordon.desktop";
}

// The desktop entry's Exec is unescaped twice: as a string value, and as a quoted argument.
QString asExecArgument(const QString &word)
{
    QString quoted;
    for (const QChar character : word)
        quoted += QStringView(u"\"`$\\").contains(character) ? QString(u'\\') + character : QString(character);
    return u'"' + quoted.replace(u'\\', "\\\\").replace(u'\n', "\\n").replace(u'%', "%%") + u'"';
}

} // namespace

bool startsAtLogin(const Host &host)
{
    // A desktop's own settings switch an entry off with one of these lines.
    const std::optional<QByteArray> entry = readFileIfPresent(autostartFile(host), 1 << 20).valueOr(std::nullopt);
    return entry && !entry->contains("\nHidden=true") && !entry->contains("\nX-GNOME-Autostart-enabled=false");
}

Result<> setStartsAtLogin(const Host &host, bool starts)
{
    if (starts) {
        return saveFile(autostartFile(host), "[Desktop Entry]\nType=Application\nName=Cordon\nIcon=cordon\nExec=" +
                                                 asExecArgument(siblingProgram("cordon-center")).toUtf8() +
                                                 " --tray\n");
    }
    if (QFile entry(autostartFile(host)); entry.exists() && !entry.remove())
        return Error{Message::verbatim(entry.errorString()), entry.fileName()};
    return {};
}

} // namespace cordon::center
