#include "core/credentials/http/git_helpers.h"

#include "core/credentials/stand_in/outside_program.h"
#include "core/home/stand_ins.h"

#include <QHash>
#include <algorithm>

namespace cordon {
namespace {

bool namesHelper(const GitSetting &setting)
{
    return setting.key.startsWith(u"credential.") && setting.key.endsWith(u".helper");
}

} // namespace

QByteArray gitStandIn()
{
    return standInFor("git credential");
}

QList<GitSetting> credentialHelpersIn(const GitConfig &config)
{
    QList<GitSetting> helpers;
    for (const GitSetting &setting : config.settings) {
        if (namesHelper(setting) && !setting.value.isEmpty())
            helpers << setting;
        else if (namesHelper(setting))
            helpers.removeIf(
                [&](const GitSetting &other) { return other.key == setting.key && other.file == setting.file; });
    }
    return helpers;
}

// The last value of the key itself, or of one for an address with this host.
QString GitHelpers::valueFor(const Destination &destination, const QString &section, const QString &name) const
{
    QString value;
    for (const GitSetting &setting : m_user.config().settings) {
        if (setting.key.startsWith(section + u'.') && setting.key.endsWith(u'.' + name) &&
            (setting.key.count(u'.') == 1 || setting.key.contains(destination.host, Qt::CaseInsensitive)))
            value = setting.value;
    }
    return value;
}

bool GitHelpers::needsPath(const Destination &destination) const
{
    return isTrueInGit(valueFor(destination, "credential", "usehttppath"));
}

bool GitHelpers::usesClientCertificate(const Destination &destination) const
{
    return !valueFor(destination, "http", "sslcert").isEmpty();
}

LentCredential GitHelpers::credentialFor(const Destination &destination, bool isSecure, const QString &path) const
{
    const Destination written{destination.host, destination.port == (isSecure ? 443 : 80) ? 0 : destination.port};
    QByteArray request =
        QByteArray(isSecure ? "protocol=https" : "protocol=http") + "\nhost=" + written.text().toUtf8() + '\n';
    if (!path.isEmpty())
        request += "path=" + path.mid(1).toUtf8() + '\n';
    return {.kind = LentCredential::Kind::Git,
            .source = "git credential",
            .destination = destination,
            .isSecure = isSecure,
            .path = path,
            .standIn = gitStandIn(),
            .isPair = true,
            .read = [this, request, written](int stopSignal) { return fill(request, written, stopSignal); }};
}

QList<GitSetting> GitHelpers::settingsInForce(int stopSignal) const
{
    QList<GitSetting> settings = m_user.config().settings;
    const bool hasConditions =
        std::ranges::any_of(settings, [](const GitSetting &setting) { return setting.key.startsWith(u"includeif."); });
    settings.removeIf([this](const GitSetting &setting) {
        const QString command = setting.value.mid(setting.value.startsWith(u'!') ? 1 : 0);
        return !setting.key.startsWith(u"credential.") ||
               (namesHelper(setting) && !m_user.isSafeCommand("git " + command));
    });
    if (hasConditions) {
        // Only git can tell which conditions hold. Its list takes settings away here, and adds none.
        const QByteArrayList listed =
            OutsideProgram::call({m_user.program("git"), "-C", m_workspace, "config", "--null", "--list"},
                                 m_user.environment(), stopSignal)
                .output.split('\0');
        settings.removeIf([&](const GitSetting &setting) {
            return !listed.contains((setting.key + u'\n' + setting.value).toUtf8()) &&
                   !listed.contains(setting.key.toUtf8());
        });
    }
    return settings;
}

Result<QByteArray> GitHelpers::fill(const QByteArray &request, const Destination &destination, int stopSignal) const
{
    const Error none{
        msg("Credentials", "None of your git credential helpers has a login for %1.").arg(destination.text())};
    const QString git = m_user.program("git");
    if (git.isEmpty())
        return none;
    QProcessEnvironment environment = m_user.environment();
    for (const QString &name : environment.keys()) {
        if (name.startsWith(u"GIT_") || name == u"SSH_ASKPASS")
            environment.remove(name);
    }
    // Git reads no file of settings, so it runs only the helpers that were checked here. None may ask the user.
    const QList<GitSetting> settings = settingsInForce(stopSignal) << GitSetting{"credential.interactive", "false", {}};
    for (qsizetype at = 0; at < settings.size(); ++at) {
        environment.insert("GIT_CONFIG_KEY_" + QString::number(at), settings[at].key);
        environment.insert("GIT_CONFIG_VALUE_" + QString::number(at), settings[at].value);
    }
    environment.insert("GIT_CONFIG_COUNT", QString::number(settings.size()));
    for (const auto &[name, value] : {std::pair("GIT_CONFIG_NOSYSTEM", "1"),
                                      {"GIT_CONFIG_GLOBAL", "/dev/null"},
                                      {"GIT_DIR", "/dev/null"},
                                      {"GIT_TERMINAL_PROMPT", "0"},
                                      {"GCM_INTERACTIVE", "never"}})
        environment.insert(name, value);

    const OutsideResult answer =
        OutsideProgram::call({git, "credential", "fill"}, environment, stopSignal, request + '\n');
    QHash<QByteArray, QByteArray> fields;
    for (const QByteArray &line : answer.output.split('\n'))
        fields.insert(line.left(line.indexOf('=')), line.mid(line.indexOf('=') + 1));
    if (answer.status != 0 || !fields.contains("password"))
        return none;
    return fields.value("username") + ':' + fields.value("password");
}

} // namespace cordon
