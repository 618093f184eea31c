#include "core/base/files.h"
#include "core/base/host.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/doctor/checks.h"

#include <QFileInfo>
#include <QTemporaryFile>
#include <cerrno>

namespace cordon {
namespace {

DoctorCheck stateCheck()
{
    return {"state", msg("Doctor", "Cordon's folders")};
}

// Returns the errno, or 0. Only a real write finds a full disk or a quota.
int tryWriting(const QString &folder)
{
    if (!makePrivateFolder(folder))
        return errno;
    QTemporaryFile file(folder + "/.doctor-XXXXXX");
    return file.open() && writeAll(file.handle(), "?") ? 0 : errno;
}

Finding unwritable(const QString &folder, int error, const QString &variable)
{
    QString existing = folder;
    while (!pathExists(existing))
        existing = parentOf(existing);
    const QFileInfo obstacle(existing);

    Finding finding{stateCheck(), Finding::State::Problem, "unwritable",
                    msg("Doctor", "Cordon cannot write to %1 (%2), so commands are refused.")
                        .arg(folder)
                        .arg(qt_error_string(error))};
    if (!obstacle.isDir()) {
        finding.fix = msg("Doctor", "Move the file that stands where this folder belongs.");
        finding.command = "mv -n " + shellQuote(existing) + u' ' + shellQuote(existing + ".old");
    } else if (error == ENOSPC || error == EDQUOT) {
        finding.fix = msg("Doctor", "Free some space on that disk.");
    } else if (error == EACCES && obstacle.ownerId() == ::geteuid()) {
        finding.fix = msg("Doctor", "Allow yourself to write there.");
        finding.command = "chmod u+rwx " + shellQuote(existing);
    } else if (error == EACCES && existing.contains("/cordon")) {
        finding.fix = msg("Doctor", "It belongs to another user, as after a run with sudo. Take it back.");
        finding.command = QString("sudo chown -R %1 ").arg(::geteuid()) + shellQuote(existing);
    } else {
        finding.fix = msg("Doctor", "Set %1 to a folder that you can write.").arg(variable);
    }
    return finding;
}

} // namespace

Findings checkStateFolders(const Host &host)
{
    const auto check = [](const QString &root, const QStringList &inside, const QString &variable) {
        Findings findings;
        for (const QString &folder : QStringList{{}} + inside) {
            if (const int error = tryWriting(root + folder); error != 0)
                findings << unwritable(root + folder, error, variable);
            if (!findings.isEmpty() && folder.isEmpty())
                break;
        }
        return findings;
    };
    const Findings findings = check(host.dataFolder, {"/audit", "/sessions", "/locks"}, "XDG_DATA_HOME") +
                              check(host.cacheFolder, {"/tmp", "/packages"}, "XDG_CACHE_HOME");
    if (!findings.isEmpty())
        return findings;
    return {{stateCheck(), Finding::State::Good, {}, msg("Doctor", "The audit log and the caches can be written.")}};
}

} // namespace cordon
