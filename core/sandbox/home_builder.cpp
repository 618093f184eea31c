#include "core/sandbox/home_builder.h"

#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/toolchain/search_path.h"
#include "core/toolchain/toolchains.h"

#include <QDir>
#include <algorithm>

namespace cordon {
namespace {

constexpr qint64 maxSettingsBytes = 8 << 20;

SettingsFormat formatNamed(const QString &name)
{
    static const QHash<QString, SettingsFormat> formats{{"lines", SettingsFormat::Lines},
                                                        {"toml", SettingsFormat::Toml},
                                                        {"yaml", SettingsFormat::Yaml},
                                                        {"script", SettingsFormat::Script},
                                                        {"xml", SettingsFormat::Xml}};
    return formats.value(name);
}

// A setting that only names a variable, such as ${NPM_TOKEN}, holds no secret. It stays if the command gets that
// variable: without it, some tools would refuse the whole file.
QByteArray referenceToPassedVariable(const QByteArray &value, const Entries &passed)
{
    const auto isNamed = [&](const Entry &entry) {
        const QByteArray name = entry.text.toUtf8();
        return value == "${" + name + '}' || value == "${env." + name + '}' || value == '$' + name;
    };
    return std::ranges::any_of(passed, isNamed) ? value : QByteArray();
}

// WSL puts dozens of Windows' folders on PATH.
bool isOnWindowsDrive(const QString &path)
{
    return path.startsWith(u"/mnt/") && path.section(u'/', 2, 2).size() == 1;
}

} // namespace

HomeBuilder::HomeBuilder(FilePolicy &policy, const Host &host, const SandboxSettings &settings,
                         QStringList writablePlaces)
    : m_policy(policy), m_home(policy.home), m_host(host), m_settings(settings),
      m_writablePlaces(std::move(writablePlaces)),
      m_toolchains(settings.filesystem.readScope == ReadScope::Minimal
                       ? std::future<FoundToolchains>()
                       : std::async(std::launch::async | std::launch::deferred, &HomeBuilder::findToolchains, this)),
      m_table(HomeTable::locate(host))
{
}

HomeBuilder::FoundToolchains HomeBuilder::findToolchains() const
{
    QStringList folders = permittedPathEntries(m_host, m_settings);
    folders.removeIf(isOnWindowsDrive);
    const Toolchain around = discoverSurroundings(m_host, m_settings.toolchains, folders, m_writablePlaces);
    folders.removeIf([this](const QString &folder) { return isWithin(m_host.home, realPath(folder)); });

    FoundToolchains found{folders, around.roots, around.links};
    for (const Toolchain &toolchain : discoverToolchains(m_host, m_settings.toolchains, m_writablePlaces)) {
        if (toolchain.enabled) {
            found.roots << toolchain.roots;
            found.links << toolchain.links;
        }
    }
    found.roots.sort();
    found.roots.removeDuplicates();
    found.roots.removeIf(isOnWindowsDrive);
    return found;
}

void HomeBuilder::close(const QString &workspace)
{
    const ReadScope scope = m_settings.filesystem.readScope;
    m_home.path = m_host.home;
    m_home.layer = HomeLayer::of(m_host, workspace);
    if (scope != ReadScope::Host && m_host.home != u"/")
        m_policy.close(m_host.home, FilePolicy::Closure::Scope);
    for (const HomePlace &place : std::as_const(m_table.closed)) {
        if (scope == ReadScope::Project && place.exists)
            m_policy.close(place.path, FilePolicy::Closure::Scope);
    }
    if (m_host.home != u"/" && m_policy.judge(m_host.home).access != Access::Write)
        m_home.roots << m_host.home;
    m_policy.grantLinks << resolvePath(m_host.environment.value("HOME")).links;
    for (const HomePlace &place : std::as_const(m_table.shared))
        addKnownFolder(place, false);
    for (const HomePlace &place : std::as_const(m_table.state))
        addKnownFolder(place, true);
    for (const QString &entry : hostPathEntries(m_host)) {
        if (const QString folder = QDir::cleanPath(entry); isWithinAny(folder, m_home.roots))
            m_home.pathFolders << folder;
    }
}

void HomeBuilder::addKnownFolder(const HomePlace &place, bool hidesHost)
{
    if (m_policy.judge(place.path).access != Access::Write) {
        if (!isWithinAny(place.path, m_home.roots)) {
            // Outside HOME a mount needs the folder to exist. Without its variable, the tool turns to HOME.
            if (!isFolder(place.path) || isSystemFolder(place.path) || isWithin(m_host.home, place.path))
                return;
            m_home.roots << place.path;
        }
        m_home.knownFolders << place.path;
        if (hidesHost)
            m_policy.close(place.path, FilePolicy::Closure::ToolState);
    }
    m_home.variables << place.variable;
}

bool HomeBuilder::isPlanted(const QStringList &links) const
{
    return std::ranges::any_of(links, [&](const QString &link) { return isWithinAny(link, m_writablePlaces); });
}

void HomeBuilder::show(const QString &path, PathReason reason)
{
    const ResolvedPath resolved = resolvePath(path);
    const Access access = m_policy.judge(resolved.real).access;
    if (access == Access::Denied || isPlanted(resolved.links) || !pathExists(resolved.real))
        return;
    m_policy.grantLinks << resolved.links;
    if (access == Access::Absent || (access == Access::Read && !resolved.links.isEmpty()))
        m_policy.add({resolved.real, PathEffect::AllowRead, reason});
}

void HomeBuilder::fill(const GitConfig &globalGit, const QStringList &named)
{
    if (m_settings.filesystem.readScope != ReadScope::Minimal) {
        for (const HomePlace &place : std::as_const(m_table.caches))
            showCache(place, false);
        for (const HomePlace &place : std::as_const(m_table.downloads))
            showCache(place, true);
        for (const HomePlace &place : std::as_const(m_table.settings)) {
            if (place.exists && !isWithin(m_host.home, realPath(place.path)))
                show(place.path, PathReason::HarmlessSettings);
        }
        showToolchains();
    }
    showGitSettings(globalGit, named);
    for (const HomePlace &place : std::as_const(m_table.mixed)) {
        m_home.mixedFiles << place.path;
        m_home.variables << place.variable;
        if (place.exists)
            copySettings(place.path, formatNamed(place.option), named);
    }
    pinPnpmStore();
    replaceLinksWithAliases();
    m_home.variables.removeDuplicates();
    m_home.variables.removeAll(QString());
}

void HomeBuilder::showCache(const HomePlace &place, bool isDownload)
{
    if (isDownload)
        m_home.variables << place.variable;
    if (!place.exists || !isFolder(place.path))
        return;
    const ResolvedPath resolved = resolvePath(place.path);
    const Access access = m_policy.judge(resolved.real).access;
    if (access == Access::Denied || access == Access::Write || isPlanted(resolved.links) ||
        isWithin(m_host.home, resolved.real))
        return;
    const bool isInLayer = isWithinAny(place.path, m_home.roots);
    if (isInLayer || isDownload)
        m_policy.add(
            {resolved.real, PathEffect::AllowRead, isDownload ? PathReason::Toolchain : PathReason::PackageCache});
    if (isInLayer)
        m_home.caches[place.path] = {resolved.real, place.option, isDownload};
}

void HomeBuilder::showToolchains()
{
    const FoundToolchains found = m_toolchains.get();
    for (const QString &folder : found.pathFolders)
        show(folder, PathReason::Toolchain);
    m_policy.grantLinks << found.links;
    for (const QString &root : found.roots)
        showToolchainRoot(root);
}

void HomeBuilder::showToolchainRoot(const QString &root)
{
    // `~/go` looks like the installation of `~/go/bin`, but holds other projects.
    const auto isBelow = [&](const QString &known) { return isWithin(known, root); };
    if (m_policy.judge(root).access != Access::Absent || std::ranges::any_of(m_home.knownFolders, isBelow))
        return;
    show(root, PathReason::Toolchain);
    // So does a checkout whose `bin` is on PATH. It is needed, but its own secrets are not.
    for (const FolderEntry &entry : pathExists(root + "/.git") ? listFolder(root).valueOr({}) : QList<FolderEntry>()) {
        if (entry.name.startsWith(u".env") && entry.type == FolderEntry::Type::Other)
            m_policy.add({joinPath(root, entry.name), PathEffect::DenyRead, PathReason::Secret});
    }
}

void HomeBuilder::showGitSettings(const GitConfig &globalGit, const QStringList &named)
{
    for (const QString &file : globalGit.files) {
        m_home.mixedFiles << QDir::cleanPath(file);
        if (pathExists(file))
            copySettings(QDir::cleanPath(file), SettingsFormat::Git, named);
    }
    m_home.variables << "GIT_CONFIG_GLOBAL";
    static const QStringList keys{"core.excludesfile", "core.attributesfile",  "core.hookspath",
                                  "commit.template",   "init.templatedir",     "mailmap.file",
                                  "diff.orderfile",    "blame.ignorerevsfile", "gpg.ssh.allowedsignersfile"};
    for (const GitSetting &setting : globalGit.settings) {
        if (!keys.contains(setting.key) || !(setting.value.startsWith(u'/') || setting.value.startsWith(u"~/")))
            continue;
        if (const QString path = gitPath(setting.value, {}, m_host.home); !isWithin(m_host.home, realPath(path)))
            show(path, PathReason::HarmlessSettings);
    }
}

void HomeBuilder::copySettings(const QString &path, SettingsFormat format, const QStringList &named)
{
    const ResolvedPath resolved = resolvePath(path);
    const PathVerdict verdict = m_policy.judge(resolved.real);
    if (verdict.access == Access::Denied || named.contains(resolved.real) || isPlanted(resolved.links) ||
        isWithin(resolved.real, u"/dev") || isFolder(path) || m_home.copies.contains(path))
        return;
    const auto content = readFileIfPresent(resolved.real, maxSettingsBytes);
    if (content && !*content)
        return;
    // A command that could write the file would choose where its credentials go.
    const bool isLent = verdict.access != Access::Write && !onMacOs;
    FileStandIns standIns(resolved.real, format, content ? **content : QByteArray(), m_settings.credentials.variables);
    bool holdsSecret = false;
    const StandIn standIn = [&](const FoundCredential &credential) {
        QByteArray reference = referenceToPassedVariable(credential.value, m_settings.passEnv);
        holdsSecret = holdsSecret || reference.isEmpty();
        return reference.isEmpty() && isLent ? standIns.replace(credential) : reference;
    };
    const Result<StrippedSettings> copy = content ? stripCredentials(format, **content, standIn) : content.error();
    // A file of the workspace gets no copy: git would commit it, and a command could swap it for a link at any moment.
    const bool isOwn = isWithinAny(path, m_home.roots) && verdict.access != Access::Write;
    const bool isInWorkspace = verdict.rule && verdict.rule->reason == PathReason::Workspace;
    if (copy && !holdsSecret)
        m_policy.add({resolved.real, PathEffect::AllowRead, PathReason::HarmlessSettings});
    else
        m_policy.add({resolved.real, PathEffect::DenyRead, PathReason::MixedSettings});
    if (!copy || (holdsSecret && isInWorkspace)) {
        m_policy.warnings << msg("FilePolicy", "%1 is hidden, so its settings do not apply in the sandbox. %2")
                                 .arg(path)
                                 .arg(copy ? msg("FilePolicy", "It holds credentials, and lies in the workspace.")
                                           : copy.error().cause);
        return;
    }
    if (holdsSecret && onMacOs) {
        m_policy.warnings << msg("FilePolicy", "%1 is hidden, so its settings do not apply in the sandbox. %2")
                                 .arg(path)
                                 .arg(msg("FilePolicy",
                                          "It holds credentials, and macOS cannot show a copy in its place."));
    }
    if (isOwn || holdsSecret)
        m_home.copies[isOwn ? path : resolved.real] = copy->text;
    m_home.credentials << standIns.credentials();
    if (!isOwn)
        m_policy.grantLinks << resolved.links;
    for (const QString &written : copy->certificateFiles) {
        const QString file = expandPath(written, m_host.home, {});
        if (!isFolder(file))
            show(file, PathReason::HarmlessSettings);
        if (isLent)
            m_home.certificateFiles << file;
    }
}

// pnpm uses its usual store only if a hard link can lead there from the project, and none crosses a mount. It would
// start another in the project, and then refuse the `node_modules` that it made on the host.
void HomeBuilder::pinPnpmStore()
{
    const QString store = (m_home.variables.contains("PNPM_HOME") ? m_host.environment.value("PNPM_HOME")
                                                                  : m_host.baseFolder(xdgData) + "/pnpm") +
                          "/store";
    if (!pathExists(store) && !pathExists(m_home.layer.workspace + "/pnpm-lock.yaml") &&
        findProgram("pnpm", hostPathEntries(m_host)).isEmpty())
        return;
    for (const auto &[name, key] : {std::pair{"rc", "store-dir="}, {"config.yaml", "storeDir: "}}) {
        const QString file = QDir::cleanPath(m_host.baseFolder(xdgConfig) + "/pnpm/" + name);
        if (!m_home.copies.contains(file) && (pathExists(file) || !m_policy.keepsInLayer(file, false)))
            continue;
        if (QByteArray &copy = m_home.copies[file]; !copy.contains(QByteArray(key).trimmed().chopped(1)))
            copy += '\n' + (key + dumpJson(store)) + '\n';
    }
}

// Where `~/.cache` is a link to another disk, a copy of that link would lead tools to a read-only folder. It stays a
// folder of the layer instead, and what is readable behind the link is mounted in it.
void HomeBuilder::replaceLinksWithAliases()
{
    m_policy.grantLinks.removeDuplicates();
    m_policy.grantLinks.removeIf([&](const QString &link) {
        if (!isWithinAny(link, m_home.roots) || !(m_home.needsFolderAt(link) || m_home.copies.contains(link)))
            return false;
        const QString target = realPath(link);
        std::map<QString, QString> aliases;
        for (const QString &path : m_policy.paths()) {
            if (!isWithin(path, target) || !m_policy.grants(path) || m_home.copies.contains(link))
                continue;
            const PathVerdict verdict = m_policy.judge(path);
            if (verdict.access == Access::Write)
                return false; // The write gate knows a folder only by its real path.
            if (verdict.access == Access::Read && !m_policy.hidesBelow(path))
                aliases[link + path.mid(target.size())] = path;
        }
        m_home.aliases.merge(aliases);
        return true;
    });
    // What is left leads to a writable folder, and the layer can hold nothing behind it.
    const auto isBehindLink = [&](const QString &path) { return isWithinAny(path, m_policy.grantLinks); };
    m_home.knownFolders.removeIf(isBehindLink);
    std::erase_if(m_home.caches, [&](const auto &cache) { return isBehindLink(cache.first); });
    for (const auto &[path, content] : std::exchange(m_home.copies, {}))
        m_home.copies[isBehindLink(path) ? realPath(path) : path] = content;
}

} // namespace cordon
