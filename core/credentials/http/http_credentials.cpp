#include "core/credentials/http/http_credentials.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/credentials/http/tool_logins.h"
#include "core/git/git_layout.h"
#include "core/home/stand_ins.h"
#include "core/settings/credential_rules.h"

#include <QUrl>
#include <algorithm>

namespace cordon {
namespace {

QList<GitSetting> helpersInUse(const Host &host, GitConfig config)
{
    if (isTrueInGit(host.environment.value("GIT_CONFIG_NOSYSTEM", "false")))
        config.settings.removeIf([](const GitSetting &setting) { return setting.file == u"/etc/gitconfig"; });
    return credentialHelpersIn(config);
}

} // namespace

HttpCredentials::HttpCredentials(Host host, SandboxSettings settings, const FilePolicy &files, QString workspace,
                                 QString folder)
    : m_host(std::move(host)), m_settings(std::move(settings)), m_roots(workspaceRoots(files)),
      m_workspace(std::move(workspace)), m_folder(std::move(folder)),
      m_git(readGlobalGitConfig(m_host).valueOr({})), // Settings that cannot be read lend nothing.
      m_helperSettings(helpersInUse(m_host, m_git)), m_authorities(m_host, m_git, files.home.certificateFiles)
{
    addFromFiles(files.home.credentials);
    addVariables();
    const auto user = [this] { return UserGit::read(m_host, m_settings, m_roots); };
    const auto isWritable = [&](const QString &path) { return files.judge(realPath(path)).access == Access::Write; };
    for (ToolLogins logins : {findGhLogins(m_host, m_folder, user, isWritable), findCargoLogins(m_host, isWritable)}) {
        m_lent << logins.credentials;
        m_setup.variables.insert(logins.setup.variables);
        m_setup.files.merge(logins.setup.files);
    }
    if (std::ranges::any_of(m_lent, &LentCredential::isForEveryProgram))
        m_authorities.addMachineWide(isWritable);
}

void HttpCredentials::addFromFiles(const QList<FileCredential> &credentials)
{
    for (const FileCredential &found : credentials) {
        const auto kind =
            found.format == SettingsFormat::Git ? LentCredential::Kind::Git : LentCredential::Kind::Registry;
        if (!found.destination) {
            m_unlent << KnownCredential{kind, {}, found.file, adviceForUnbound(found)};
            continue;
        }
        m_lent << LentCredential{.kind = kind,
                                 .source = found.file,
                                 .destination = *found.destination,
                                 .isSecure = found.isSecure,
                                 .path = found.path,
                                 .standIn = found.standIn(),
                                 .isPair = found.isPair(),
                                 .goesInAnyHeader = found.form == FileCredential::Form::Header ||
                                                    found.key == u"httpHeaders" || !found.name.isEmpty(),
                                 .isForJava = !found.name.isEmpty() || found.format == SettingsFormat::Script ||
                                              found.file.endsWith(u".xml"),
                                 .read = [this, found](int) { return found.read(m_host); }};
    }
}

void HttpCredentials::addVariables()
{
    for (const Entry &entry : std::as_const(m_settings.credentials.variables)) {
        const std::optional<CredentialVariable> variable = CredentialVariable::parse(entry.text);
        if (!variable)
            continue;
        const QByteArray value = m_host.environment.value(variable->name).toUtf8();
        const auto isInFile = [&](const LentCredential &lent) { return lent.destination == variable->destination; };
        if (!value.isEmpty()) {
            m_lent << LentCredential{.source = u'$' + variable->name,
                                     .destination = variable->destination,
                                     .standIn = standInFor(variable->name),
                                     .goesInAnyHeader = true,
                                     .read = [value](int) -> Result<QByteArray> { return value; }};
        } else if (std::ranges::none_of(m_lent, isInFile)) {
            m_unlent << KnownCredential{LentCredential::Kind::Variable,
                                        CredentialScope{variable->destination, {}}.text(), u'$' + variable->name,
                                        msg("Credentials", "Set the variable where the agent starts.")};
        }
    }
}

QList<KnownCredential> HttpCredentials::known() const
{
    QList<KnownCredential> list;
    for (const GitSetting &helper : m_helperSettings) {
        // A helper's own text may hold a password, so only its first word is shown.
        const QUrl address = QUrl::fromUserInput(helper.key.section(u'.', 1, -2));
        list << KnownCredential{LentCredential::Kind::Git, address.authority().section(u'@', -1) + address.path(),
                                "credential.helper " +
                                    helper.value.section(u' ', 0, 0).section(u'(', 0, 0).section(u'=', 0, 0)};
    }
    for (const LentCredential &lent : m_lent)
        list << KnownCredential{lent.kind, CredentialScope{lent.destination, lent.path}.text(), lent.source};
    return list + m_unlent;
}

LendingSetup HttpCredentials::setUp(const QByteArray &authority) const
{
    LendingSetup setup = m_setup;
    m_authorities.extendForGit(authority, m_folder, setup);
    if (std::ranges::any_of(m_lent, &LentCredential::isForEveryProgram))
        m_authorities.extendForOthers(authority, m_folder, setup);
    const auto javaMayUse = [](const LentCredential &lent) {
        return lent.isForJava || lent.kind == LentCredential::Kind::Variable;
    };
    if (std::ranges::any_of(m_lent, javaMayUse))
        m_authorities.extendForJava(authority, m_folder, setup);
    if (!m_helperSettings.isEmpty()) {
        setup.files.emplace(m_folder + "/askpass", builtInData("git-askpass.sh").replace("@STAND_IN@", gitStandIn()));
        setup.variables.insert("GIT_ASKPASS", m_folder + "/askpass");
    }
    return setup;
}

// Null if the user has none, or if it cannot be told which settings are the user's own.
const GitHelpers *HttpCredentials::gitHelpers()
{
    std::call_once(m_helpersRead, [this] {
        if (m_helperSettings.isEmpty())
            return;
        if (const Result<UserGit> user = UserGit::read(m_host, m_settings, m_roots))
            m_helpers.emplace(*user, m_workspace);
    });
    return m_helpers ? &*m_helpers : nullptr;
}

std::optional<LentCredential> HttpCredentials::fromGitHelpers(const Destination &destination, bool isSecure,
                                                              const QString &path, int stopSignal)
{
    const GitHelpers *helpers = gitHelpers();
    if (!helpers)
        return std::nullopt;
    const LentCredential credential =
        helpers->credentialFor(destination, isSecure, helpers->needsPath(destination) ? path : QString());
    return valueOf(credential, stopSignal) ? std::optional(credential) : std::nullopt;
}

bool HttpCredentials::gitHelpersMayHave(const Destination &destination, int stopSignal)
{
    const GitHelpers *helpers = gitHelpers();
    return helpers && !helpers->usesClientCertificate(destination) &&
           (helpers->needsPath(destination) || fromGitHelpers(destination, true, {}, stopSignal));
}

Result<QByteArray> HttpCredentials::valueOf(const LentCredential &credential, int stopSignal, bool isStale)
{
    const QString key = QStringList{QString::fromLatin1(credential.standIn), credential.isSecure ? "https" : "http",
                                    credential.destination.text(), credential.path}
                            .join(u' ');
    // The lock also keeps a command from starting many programs outside the sandbox at once.
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_values,
                  [&](const auto &item) { return item.second.expiry.hasExpired() || (isStale && item.first == key); });
    if (!m_values.contains(key))
        m_values.emplace(key, Kept{credential.read(stopSignal), QDeadlineTimer(std::chrono::minutes(1))});
    return m_values.at(key).value;
}

Message adviceForUnbound(const FileCredential &credential)
{
    return msg("Credentials", "%1 does not say which server the credential %2 is for. To lend it, put %2=HOST under "
                              "sandbox.credentials.variables in your Cordon settings.")
        .arg(credential.file)
        .arg(credential.name);
}

} // namespace cordon
