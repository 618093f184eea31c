#include "core/base/folders.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/sandbox/file_rules.h"
#include "core/sandbox/globs.h"
#include "core/sandbox/home_builder.h"
#include "core/sandbox/protected_paths.h"
#include "core/sandbox/rule_search.h"
#include "core/sandbox/withheld.h"
#include "core/sandbox/writable_folders.h"
#include "core/toolchain/toolchains.h"

#include <algorithm>

namespace cordon {
namespace {

class PolicyBuilder {
public:
    PolicyBuilder(const Host &host, const SandboxSettings &settings, const PolicyRequest &request)
        : m_host(host), m_settings(settings), m_request(request), m_policy(settings.filesystem.readScope)
    {
    }

    Result<FilePolicy> build()
    {
        const FilesystemSettings &files = m_settings.filesystem;
        const QList<PathRule> writable = expand(files.allowWrite, PathEffect::AllowWrite);
        const QList<PathRule> readable = expand(files.allowRead, PathEffect::AllowRead);
        const QList<PathRule> denied =
            expand(files.denyRead, PathEffect::DenyRead) + expand(files.denyWrite, PathEffect::DenyWrite);

        const Result<QStringList> places =
            commandWritableFolders(m_host, m_settings, QStringList{m_request.workspace} + m_request.addedFolders);
        if (!places)
            return places.error();
        m_writablePlaces = *places;
        grantWorkspaces();
        grantScratchFolders();
        for (const QString &device : m_settings.allowGpu ? gpuDevices() : QStringList())
            grant({device, PathEffect::AllowWrite, PathReason::System});
        QStringList named;
        for (const PathRule &rule : writable + readable)
            named << grant(rule);
        if (files.readScope != ReadScope::Minimal)
            grantSkills();
        HomeBuilder home(m_policy, m_host, m_settings, m_writablePlaces);
        home.close(m_request.workspace);

        Protector protector(m_policy, m_host);
        for (const PathRule &rule : denied)
            protector.deny(rule);
        if (Result<> applied = applyFileRules(named); !applied)
            return applied.error();
        protector.protectStartupFiles();
        protector.hideSecrets(named + listedSockets());
        protectRoots(protector, writable);
        protectOwnFiles(protector);
        for (const auto &[root, layout] : m_roots)
            protector.excludeHiddenPaths(layout, root);
        grantUnlessDenied(home);
        home.fill(m_globalGit, named);
        if (const std::optional<Error> &error = m_error ? m_error : protector.error())
            return *error;
        return m_policy;
    }

private:
    QList<PathRule> expand(const Entries &entries, PathEffect effect, PathReason reason = PathReason::Setting)
    {
        QList<GlobQuery> queries;
        for (const Entry &entry : entries) {
            if (!entry.fileRule.isEmpty())
                continue;
            if (const Result<PathPattern> pattern =
                    PathPattern::ofSetting(entry.text, m_host.home, m_request.workspace))
                queries << GlobQuery{*pattern, pattern->base, entry};
            else
                m_error = Error{pattern.error().cause, entry.origin.file};
        }
        const Result<QList<GlobMatches>> found = GlobSearch::cached(m_host).run(queries);
        if (!found) {
            m_error = found.error();
            return {};
        }
        QList<PathRule> rules;
        const bool denies = effect == PathEffect::DenyRead || effect == PathEffect::DenyWrite;
        for (qsizetype index = 0; index < queries.size(); ++index) {
            const GlobMatches &matches = (*found)[index];
            for (const QString &path : denies ? matches.paths + matches.unsearched : matches.paths)
                rules << PathRule{path, effect, reason, queries[index].entry};
        }
        return rules;
    }

    Result<> applyFileRules(QStringList granted)
    {
        const Result<QList<FileRule>> rules = fileRulesOf(m_settings.filesystem, m_host.home, m_request.workspace);
        if (!rules)
            return rules.error();
        m_policy.fileRules = *rules;
        granted.removeIf([this](const QString &path) { return path.isEmpty() || isWithin(m_host.home, path); });
        for (const auto &[root, layout] : m_roots)
            granted << root;
        Result<> denied = denyRuleMatches(m_policy, m_host, granted);
        for (const QString &folder : m_request.openedFolders)
            denied = denied ? hideProjectSecrets(m_policy, m_host, folder) : denied;
        return denied;
    }

    // Returns the real path, or nothing if the grant was left out.
    QString grant(PathRule rule)
    {
        const ResolvedPath resolved = resolvePath(rule.path);
        for (const QString &link : resolved.links) {
            if (std::ranges::none_of(m_writablePlaces, [&](auto &place) { return isWithin(parentOf(link), place); }))
                continue;
            if (rule.reason != PathReason::Skills && m_policy.judge(resolved.real).access != Access::Write) {
                m_policy.warnings << msg("FilePolicy", "%1 is not granted: it leads through the link %2, which a "
                                                       "command could have made. Name its real location, %3.")
                                         .arg(rule.path)
                                         .arg(link)
                                         .arg(resolved.real);
            }
            return {};
        }
        m_policy.grantLinks << resolved.links;
        rule.path = resolved.real;
        m_policy.add(rule);
        return rule.path;
    }

    QString grantAsWorkspace(const QString &path)
    {
        const bool readOnly = m_settings.filesystem.workspace == WorkspaceAccess::ReadOnly;
        QString real = grant({path, readOnly ? PathEffect::AllowRead : PathEffect::AllowWrite, PathReason::Workspace});
        if (readOnly && !real.isEmpty()) // It may lie in /tmp.
            m_policy.add({real, PathEffect::DenyWrite, PathReason::Workspace});
        return real;
    }

    GitLayout layoutOf(const QString &root)
    {
        const Result<GitLayout> layout = readGitLayout(root, m_globalGit, m_host.home);
        if (!layout)
            m_error = layout.error();
        return layout.valueOr({});
    }

    void grantWorkspaces()
    {
        const Result<GitConfig> global = readGlobalGitConfig(m_host);
        if (!global)
            m_error = global.error();
        m_globalGit = global.valueOr({});
        for (const QString &folder : QStringList{m_request.workspace} + m_request.addedFolders) {
            const QString root = folder.isEmpty() ? folder : grantAsWorkspace(folder);
            if (root.isEmpty())
                continue;
            const GitLayout &layout = m_roots[root] = layoutOf(root);
            if (!layout.linkedFolder.isEmpty() && !isWithin(m_host.home, layout.linkedFolder))
                grantAsWorkspace(layout.linkedFolder);
        }
    }

    void grantScratchFolders()
    {
        for (const QString &folder : sharedTemporaryFolders(m_host))
            grant({folder, PathEffect::AllowWrite, PathReason::SharedTemporary});
    }

    void grantSkills()
    {
        for (const QString &line : builtInList("agent-skills.txt")) {
            const QString path = expandPath(line, m_host.home, {});
            // A link must not turn the exception into a way to another secret.
            if (pathExists(path) &&
                fileNameOf(realPath(path)).contains(fileNameOf(path).chopped(1), Qt::CaseInsensitive))
                grant({path, PathEffect::AllowRead, PathReason::Skills});
        }
    }

    [[nodiscard]] QStringList listedSockets() const
    {
        QStringList paths;
        for (const Entry &entry : m_settings.network.enabled ? m_settings.network.allowUnixSockets : Entries())
            paths << realPath(expandPath(entry.text, m_host.home, m_request.workspace));
        return paths;
    }

    void protectRoots(Protector &protector, const QList<PathRule> &writable)
    {
        for (const auto &[root, layout] : m_roots) {
            protector.protectGit(layout, root);
            if (!isEmptyFolder(root)) // `git clone URL .` and project generators may fill it.
                protector.protectToolConfiguration(root);
        }
        for (const PathRule &rule : writable) {
            if (const QString root = realPath(rule.path); !m_roots.contains(root) && isFolder(root)) {
                protector.protectGit(layoutOf(root), root);
                protector.protectToolConfiguration(root);
            }
        }
    }

    void protectOwnFiles(Protector &protector)
    {
        for (const QString &path : {m_host.userSettingsFile(), m_host.configFolder + "/guard-judge.md",
                                    m_host.managedSettingsFile, m_request.settingsFile}) {
            if (!path.isEmpty())
                protector.deny({path, PathEffect::DenyRead, PathReason::OwnFiles});
        }
        // Cordon's folders as they are looked up, so that the links on the way are watched too.
        for (const XdgFolder &folder : xdgFolders)
            protector.deny({m_host.baseFolder(folder) + "/cordon", PathEffect::DenyRead, PathReason::OwnFiles});
        for (const QString &program : m_request.ownPrograms) {
            m_policy.add({realPath(program), PathEffect::AllowRead, PathReason::OwnProgram});
            protector.deny({program, PathEffect::DenyWrite, PathReason::OwnProgram});
        }
    }

    // These come last because, unlike allowRead, they never reach past a denial.
    void grantUnlessDenied(HomeBuilder &home)
    {
        for (const PathRule &rule :
             expand(m_settings.toolchains.extraPaths, PathEffect::AllowRead, PathReason::Toolchain)) {
            if (const Access access = m_policy.access(rule.path);
                pathExists(rule.path) && (access == Access::Absent || access == Access::Read))
                grant(rule);
        }
        for (const QString &folder : m_request.openedFolders)
            home.show(folder, PathReason::Opened);
        const NetworkSettings &network = m_settings.network;
        for (const PathRule &socket :
             expand(network.enabled ? network.allowUnixSockets : Entries(), PathEffect::AllowRead)) {
            if (!isWithin(m_host.home, realPath(socket.path)))
                home.show(socket.path, PathReason::System);
        }
        // Git would prune a worktree that it cannot see.
        for (const auto &[root, layout] : m_roots) {
            for (const GitFolder &folder : layout.folders) {
                const QString pointer = folder.checkout + "/.git";
                if (folder.isWorktree && !isFolder(pointer) && linkTarget(pointer).isEmpty())
                    home.show(pointer, PathReason::Worktree);
            }
        }
        if (m_settings.filesystem.readScope != ReadScope::Minimal)
            return;
        for (const QString &path : builtInList("system-paths.txt"))
            home.show(expandPath(path, m_host.home, {}), PathReason::System);
        for (const Toolchain &toolchain : discoverToolchains(m_host, m_settings.toolchains, m_writablePlaces)) {
            if (!toolchain.enabled)
                continue;
            for (const QString &root : toolchain.roots)
                home.show(root, PathReason::Toolchain);
            m_policy.grantLinks << toolchain.links;
        }
    }

    const Host &m_host;
    const SandboxSettings &m_settings;
    const PolicyRequest &m_request;
    FilePolicy m_policy;
    QStringList m_writablePlaces;
    GitConfig m_globalGit;
    std::map<QString, GitLayout> m_roots;
    std::optional<Error> m_error;
};

} // namespace

Result<FilePolicy> buildFilePolicy(const Host &host, const SandboxSettings &settings, const PolicyRequest &request)
{
    return PolicyBuilder(host, settings, request).build();
}

} // namespace cordon
