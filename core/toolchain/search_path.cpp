#include "core/toolchain/search_path.h"

#include "core/base/paths.h"
#include "core/toolchain/toolchains.h"

#include <QDir>
#include <QSet>
#include <unistd.h>

namespace cordon {
namespace {

QStringList systemProgramFolders()
{
    return {"/usr/local/sbin", "/usr/local/bin", "/usr/sbin", "/usr/bin", "/sbin", "/bin"};
}

/// The real folders that PATH is limited to, or nothing if it is not limited.
std::optional<QSet<QString>> permittedFolders(const Host &host, const SandboxSettings &settings)
{
    const ToolchainSettings &toolchains = settings.toolchains;
    if (toolchains.mode == ToolchainMode::Auto && !toolchains.include &&
        settings.filesystem.readScope != ReadScope::Minimal)
        return std::nullopt;
    QSet<QString> folders;
    for (const QString &folder : systemProgramFolders())
        folders << realPath(folder);
    for (const Toolchain &toolchain : discoverToolchains(host, toolchains)) {
        for (const QString &executable : toolchain.enabled ? toolchain.executables : QStringList())
            folders << realPath(parentOf(executable));
    }
    return folders;
}

Message notPermitted()
{
    return msg("Toolchains", "It is not a system folder and holds no enabled toolchain.");
}

Message reasonToDrop(const QString &entry, const std::optional<QSet<QString>> &permitted, const IsReadable &isReadable)
{
    if (!entry.startsWith(u'/'))
        return msg("Toolchains", "It is relative, so it would find programs in whichever folder a command is in.");
    if (!isFolder(entry))
        return msg("Toolchains", "There is no such folder.");
    if (::access(QFile::encodeName(entry), X_OK) != 0)
        return msg("Toolchains", "You have no permission to enter it.");
    const QString real = realPath(entry);
    if (permitted && !permitted->contains(real))
        return notPermitted();
    if (!isReadable(real))
        return msg("Toolchains", "The file policy hides it.");
    return {};
}

} // namespace

QStringList hostPathEntries(const Host &host)
{
    return host.environment.contains("PATH") ? host.environment.value("PATH").split(u':') : systemProgramFolders();
}

QStringList permittedPathEntries(const Host &host, const SandboxSettings &settings)
{
    const std::optional<QSet<QString>> permitted = permittedFolders(host, settings);
    QStringList entries = hostPathEntries(host);
    entries.removeDuplicates();
    entries.removeIf([&](const QString &entry) {
        return !entry.startsWith(u'/') || (permitted && !permitted->contains(realPath(entry)));
    });
    return entries;
}

QString findProgram(const QString &name, const QStringList &folders)
{
    for (const QString &folder : folders) {
        QString path = joinPath(folder, name);
        if (folder.startsWith(u'/') && ::access(QFile::encodeName(path), X_OK) == 0 && !isFolder(path))
            return path;
    }
    return {};
}

EffectivePath effectivePath(const Host &host, const SandboxSettings &settings, const IsReadable &isReadable)
{
    const std::optional<QSet<QString>> permitted = permittedFolders(host, settings);
    EffectivePath path;
    QSet<QString> seen;
    for (const QString &entry : hostPathEntries(host)) {
        const QString clean = QDir::cleanPath(entry);
        const Message reason = seen.contains(clean) ? msg("Toolchains", "It repeats an earlier entry.")
                                                    : reasonToDrop(entry, permitted, isReadable);
        if (reason.isEmpty()) {
            path.kept << entry;
            seen << clean;
        } else {
            path.dropped << DroppedPathEntry{entry, reason, reason == notPermitted()};
        }
    }
    if (path.kept.isEmpty())
        path.kept = QStringList{"/usr/bin", "/bin"};
    return path;
}

QList<ExtraPath> extraPaths(const Host &host, const ToolchainSettings &settings, const QString &workspace,
                            const IsReadable &isReadable)
{
    QList<ExtraPath> paths;
    for (const Entry &entry : settings.extraPaths) {
        ExtraPath extra{entry, realPath(expandPath(entry.text, host.home, workspace))};
        if (pathExists(extra.path))
            extra.state = isReadable(extra.path) ? ExtraPath::State::Available : ExtraPath::State::Denied;
        paths << extra;
    }
    return paths;
}

} // namespace cordon
