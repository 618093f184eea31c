#include "core/toolchain/toolchains.h"

#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/toolchain/search_path.h"

#include <QDir>
#include <algorithm>

namespace cordon {
namespace {

const Json &toolchainTable()
{
    static const Json table = *parseJson(builtInData("toolchains.json"));
    return table;
}

/// The minimal read scope always has these.
bool belongsToSystem(const QString &path)
{
    return isWithinAny(path, {"/usr", "/etc", "/bin", "/sbin", "/lib", "/lib64"});
}

struct VersionManager {
    QString name;
    QStringList homes; ///< Real and existing, like `needs`.
    QString shims;     ///< The folder of a home whose programs choose an installation when they run.
    QString program;   ///< What those shims call.
    QString proxy;     ///< A program that is installed elsewhere and answers to the `proxied` names too.
    QStringList proxied;
    QStringList needs;
};

class Discovery {
public:
    Discovery(const Host &host, QStringList writableRoots)
        : m_host(host), m_path(hostPathEntries(host)), m_writableRoots(std::move(writableRoots))
    {
        for (const Json &row : memberAt(toolchainTable(), "managers")) {
            m_managers << VersionManager{stringAt(row, "name"),          locate(stringsAt(row, "homes")),
                                         stringAt(row, "shims"),         stringAt(row, "program"),
                                         stringAt(row, "proxy"),         stringsAt(row, "proxied"),
                                         locate(stringsAt(row, "needs"))};
        }
    }

    [[nodiscard]] Toolchain find(const Json &row) const
    {
        Toolchain toolchain{stringAt(row, "name")};
        addPrograms(stringsAt(row, "programs"), toolchain);
        toolchain.available = !toolchain.executables.isEmpty();
        if (!toolchain.available)
            return toolchain;
        const QString manager = toolchain.manager; // Who installed a companion tool says nothing about the toolchain.
        addPrograms(stringsAt(row, "tools"), toolchain);
        toolchain.manager = manager;
        toolchain.roots << locate(stringsAt(row, "folders"));
        tidy(toolchain);
        return toolchain;
    }

    void addPathFolder(const QString &entry, Toolchain &found) const
    {
        const ResolvedPath folder = resolvePath(entry);
        if (isPlanted(folder) || isWithinAny(folder.real, m_writableRoots) || isShared(folder.real) ||
            (belongsToSystem(folder.real) && !isWithin(folder.real, u"/usr/local")))
            return;
        const QString installation = installationOf(folder.real);
        found.roots << installation;
        for (const FolderEntry &program : listFolder(folder.real).valueOr({})) {
            const QString path = joinPath(folder.real, program.name);
            if (program.type != FolderEntry::Type::Link)
                continue;
            const QString named = QDir::cleanPath(joinPath(folder.real, linkTarget(path)));
            if (!isWithin(named, installation) && !belongsToSystem(named))
                addLinkedProgram(resolvePath(path), found);
        }
    }

    void addManagers(Toolchain &found) const
    {
        for (const VersionManager &manager : m_managers)
            found.roots << manager.homes << (manager.homes.isEmpty() ? QStringList() : manager.needs);
    }

    void addNamedByVariables(Toolchain &found) const
    {
        for (const QString &name : toolchainVariables()) {
            for (const QString &path : m_host.environment.value(name).split(u':', Qt::SkipEmptyParts)) {
                const QStringList real = path.startsWith(u'/') ? locate({path}) : QStringList();
                found.roots << real;
                found.links << (real.isEmpty() ? real : resolvePath(path).links);
                if (!real.isEmpty() && fileNameOf(parentOf(real.first())) == u"bin") // CC names a program.
                    addLinkedProgram(resolvePath(path), found);
            }
        }
    }

private:
    // A script that lies loose in some project is shown alone, without the project around it.
    void addLinkedProgram(const ResolvedPath &program, Toolchain &found) const
    {
        if (isPlanted(program))
            return;
        const QString folder = parentOf(program.real);
        const bool isInstalled = fileNameOf(folder) == u"bin" || folder.contains("/node_modules/") ||
                                 folder.startsWith(m_host.home + "/.local/");
        found.roots << (isInstalled && !isShared(folder) ? installationOf(folder) : program.real);
        found.links << program.links;
        addVirtualEnvironment(folder + "/python", found);
    }

    [[nodiscard]] QString variable(const QString &name) const
    {
        if (name == u"XDG_DATA_HOME" && !m_host.environment.value(name).startsWith(u'/'))
            return m_host.home + "/.local/share";
        if (name == u"XDG_CONFIG_HOME" && !m_host.environment.value(name).startsWith(u'/'))
            return m_host.home + "/.config";
        return m_host.environment.value(name);
    }

    /// The real paths of those of the table's locations that exist. They start with "/", "~" or "$NAME".
    [[nodiscard]] QStringList locate(const QStringList &locations) const
    {
        QStringList found;
        for (const QString &location : locations) {
            const QString head = location.section(u'/', 0, 0);
            const QString base = head.startsWith(u'$') ? variable(head.mid(1)) : head == u"~" ? m_host.home : "/";
            const QString path = base + location.mid(head.size());
            if (!base.startsWith(u'/') || !pathExists(path))
                continue;
            if (const ResolvedPath resolved = resolvePath(path); !isPlanted(resolved) && !isShared(resolved.real))
                found << resolved.real;
        }
        return found;
    }

    [[nodiscard]] bool isPlanted(const ResolvedPath &path) const
    {
        return std::ranges::any_of(path.links, [&](const QString &link) { return isWithinAny(link, m_writableRoots); });
    }

    /// Whether the folder holds much more than one installation.
    [[nodiscard]] bool isShared(const QString &folder) const
    {
        const QStringList shared{m_host.home + "/.local", variable("XDG_DATA_HOME"), variable("XDG_CONFIG_HOME"),
                                 parentOf(m_host.cacheFolder)};
        return isWithin(m_host.home, folder) || shared.contains(folder) || isSystemFolder(folder);
    }

    /// The installation that the programs of this real folder belong to.
    [[nodiscard]] QString installationOf(const QString &folder) const
    {
        if (const qsizetype packages = folder.indexOf("/node_modules/"); packages >= 0)
            return folder.left(packages) + "/node_modules";
        QString prefix = parentOf(folder);
        if (fileNameOf(folder) != u"bin" || isShared(prefix))
            return folder;
        for (const char *part : {"/lib", "/lib64", "/libexec", "/share", "/include", "/pkg", "/pyvenv.cfg"}) {
            if (pathExists(prefix + part))
                return prefix;
        }
        return folder;
    }

    [[nodiscard]] const VersionManager *managerHolding(const QString &path) const
    {
        const auto found = std::ranges::find_if(m_managers, [&](const auto &m) { return isWithinAny(path, m.homes); });
        return found == m_managers.end() ? nullptr : &*found;
    }

    static bool isShim(const QString &folder, const QString &name, const VersionManager &manager)
    {
        if (manager.proxied.contains(name))
            return !manager.homes.isEmpty() && pathExists(joinPath(folder, manager.proxy));
        return !manager.shims.isEmpty() && std::ranges::any_of(manager.homes, [&](const QString &home) {
            return isWithin(folder, realPath(joinPath(home, manager.shims)));
        });
    }

    static void nameManager(const QString &name, Toolchain &toolchain)
    {
        if (toolchain.manager.isEmpty())
            toolchain.manager = name;
    }

    void addPrograms(const QStringList &names, Toolchain &toolchain) const
    {
        for (const QString &name : names) {
            const QString executable = findProgram(name, m_path);
            if (executable.isEmpty())
                continue;
            toolchain.executables << executable;
            addVirtualEnvironment(executable, toolchain);
            addShimManagers(executable, toolchain);
            addInstallation(executable, false, toolchain);
        }
    }

    void addShimManagers(const QString &executable, Toolchain &toolchain) const
    {
        const QString folder = realPath(parentOf(executable));
        const QString target = realPath(executable);
        for (const VersionManager &manager : m_managers) {
            if (!isShim(folder, fileNameOf(executable), manager) &&
                !isShim(parentOf(target), fileNameOf(executable), manager))
                continue;
            nameManager(manager.name, toolchain);
            toolchain.roots << manager.homes << manager.needs;
            if (const QString program = findProgram(manager.program, m_path); !program.isEmpty()) {
                toolchain.executables << program;
                addInstallation(program, false, toolchain);
            }
        }
    }

    void addVirtualEnvironment(const QString &executable, Toolchain &toolchain) const
    {
        const QString folder = realPath(parentOf(parentOf(executable)));
        const auto settings = readFileIfPresent(folder + "/pyvenv.cfg", 65'536).valueOr(std::nullopt);
        if (!settings || !fileNameOf(executable).startsWith("python"))
            return;
        nameManager("virtualenv", toolchain);
        toolchain.roots << folder;
        // An environment made with --copies has no link to its interpreter's library.
        for (const QString &line : QString::fromUtf8(*settings).split(u'\n')) {
            const QString home = line.section(u'=', 1).trimmed();
            if (line.section(u'=', 0, 0).trimmed() == u"home" && home.startsWith(u'/') && isFolder(home))
                addInstallation(joinPath(home, "python3"), isWithinAny(folder, m_writableRoots), toolchain);
        }
    }

    void addInstallation(const QString &executable, bool isUntrusted, Toolchain &toolchain) const
    {
        const ResolvedPath resolved = resolvePath(executable);
        const VersionManager *manager = managerHolding(resolved.real);
        if (!manager && (isUntrusted || isPlanted(resolved)))
            return;
        if (manager)
            nameManager(manager->name, toolchain);
        toolchain.roots << installationOf(parentOf(resolved.real));
        toolchain.links << resolved.links;
        if (!isUntrusted && !isPlanted(resolvePath(parentOf(executable))))
            toolchain.roots << realPath(parentOf(executable));
        // A formula loads the libraries of others through opt/ and lib/.
        if (const qsizetype cellar = resolved.real.indexOf("/Cellar/"); cellar >= 0) {
            nameManager("homebrew", toolchain);
            for (const char *part : {"/Cellar", "/opt", "/lib", "/include", "/share", "/etc"})
                toolchain.roots << locate({resolved.real.left(cellar) + part});
        }
    }

    /// Leaves each root once, and none that another root or the system covers.
    void tidy(Toolchain &toolchain) const
    {
        QStringList candidates = std::exchange(toolchain.roots, {});
        candidates.sort();
        for (const QString &root : std::as_const(candidates)) {
            if (!isShared(root) && !belongsToSystem(root) && !isWithinAny(root, toolchain.roots))
                toolchain.roots << root;
        }
        toolchain.executables.removeDuplicates();
        toolchain.links.removeDuplicates();
        toolchain.links.removeIf([&](const QString &link) {
            return belongsToSystem(link) || isWithinAny(link, toolchain.roots + m_writableRoots);
        });
    }

    const Host &m_host;
    QStringList m_path;
    QStringList m_writableRoots;
    QList<VersionManager> m_managers;
};

} // namespace

QList<Toolchain> discoverToolchains(const Host &host, const ToolchainSettings &settings,
                                    const QStringList &writableRoots)
{
    QList<Toolchain> toolchains;
    if (settings.mode == ToolchainMode::Off) {
        for (const QString &name : toolchainNames())
            toolchains << Toolchain{name};
        return toolchains;
    }
    const Discovery discovery(host, writableRoots);
    for (const Json &row : memberAt(toolchainTable(), "toolchains")) {
        Toolchain toolchain = discovery.find(row);
        toolchain.enabled = toolchain.available && (!settings.include || settings.include->contains(toolchain.name));
        toolchains << toolchain;
    }
    return toolchains;
}

Toolchain discoverSurroundings(const Host &host, const ToolchainSettings &settings, const QStringList &pathFolders,
                               const QStringList &writableRoots)
{
    const Discovery discovery(host, writableRoots);
    Toolchain found;
    for (const QString &folder : pathFolders)
        discovery.addPathFolder(folder, found);
    discovery.addNamedByVariables(found);
    if (settings.mode == ToolchainMode::Auto && !settings.include)
        discovery.addManagers(found);
    return found;
}

bool isSystemFolder(const QString &folder)
{
    static const QStringList folders{"/",          "/opt",       "/tmp",     "/var",       "/run",
                                     "/mnt",       "/srv",       "/etc",     "/home",      "/media",
                                     "/usr",       "/usr/bin",   "/usr/lib", "/usr/local", "/usr/local/bin",
                                     "/usr/share", "/var/cache", "/var/lib", "/var/tmp",   "/dev/shm"};
    return folders.contains(folder);
}

QStringList toolchainNames()
{
    QStringList names;
    for (const Json &row : memberAt(toolchainTable(), "toolchains"))
        names << stringAt(row, "name");
    return names;
}

QStringList toolchainVariables()
{
    return builtInList("toolchain-variables.txt").join(u' ').split(u' ');
}

} // namespace cordon
