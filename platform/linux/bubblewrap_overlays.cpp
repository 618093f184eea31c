#include "platform/linux/bubblewrap_overlays.h"

#include "platform/linux/examination.h"
#include "platform/linux/programs.h"

#include <QFile>
#include <QVersionNumber>
#include <sys/stat.h>
#include <sys/xattr.h>

namespace cordon {
namespace {

// The mount table writes a space, a tab, a line feed and a backslash as three octal digits.
QString unescapeMountPoint(const QByteArray &field)
{
    const QByteArrayList parts = field.split('\\');
    QByteArray path = parts.first();
    for (const QByteArray &part : parts.mid(1))
        path += static_cast<char>(part.left(3).toInt(nullptr, 8)) + part.mid(3);
    return QFile::decodeName(path);
}

class BubblewrapOverlays : public Overlays {
public:
    Result<> checkAvailable(const Host &host, const SandboxSettings &settings, const QString &workspace) const override
    {
        const Result<QString> bwrap = findBubblewrap(host, settings, workspace);
        if (!bwrap)
            return bwrap.error();
        if (const QVersionNumber version = bubblewrapVersion(*bwrap);
            !version.isNull() && version < QVersionNumber(0, 11)) {
            return Error{msg("Rehearsal", "A rehearsal needs overlays, and bubblewrap %1 has none. Install bubblewrap "
                                          "0.11 or newer.")
                             .arg(version.toString())};
        }
        return {};
    }

    [[nodiscard]] QStringList mountPoints() const override
    {
        QFile table("/proc/self/mountinfo");
        QStringList points;
        for (const QByteArray &line : (table.open(QIODevice::ReadOnly) ? table.readAll() : QByteArray()).split('\n')) {
            if (!line.isEmpty())
                points << unescapeMountPoint(line.split(' ').value(4));
        }
        return points;
    }

    [[nodiscard]] bool marksDeletion(const struct stat &entry) const override
    {
        return S_ISCHR(entry.st_mode) && entry.st_rdev == 0;
    }

    [[nodiscard]] bool replacesFolder(int folder) const override
    {
        char value = 0;
        return ::fgetxattr(folder, "user.overlay.opaque", &value, 1) == 1 && value == 'y';
    }
};

} // namespace

const Overlays &bubblewrapOverlays()
{
    static const BubblewrapOverlays overlays;
    return overlays;
}

} // namespace cordon
