#include "core/settings/dangers.h"

#include "core/base/host.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/settings/keys.h"
#include "core/settings/presets.h"

#include <algorithm>

#include <fnmatch.h>

namespace cordon {
namespace {

/// A rule's words, without quotes and without an ending that stands for any arguments.
QStringList namedWordsOf(const QString &rule)
{
    QString text = rule.simplified().remove(u'\'').remove(u'"');
    if (text.endsWith(":*"))
        text.chop(2);
    QStringList words = text.split(u' ');
    while (words.size() > 1 && words.last().count(u'*') == words.last().size())
        words.removeLast();
    return words;
}

bool namesOnlyShell(const QString &rule)
{
    static const QStringList shells = {"sh", "bash", "dash", "zsh", "ksh", "fish"};
    const QStringList words = namedWordsOf(rule);
    return words.size() == 1 && shells.contains(fileNameOf(words[0]));
}

/// Whether `path` is what `pattern` names, or lies in it.
bool isNamedBy(const QString &path, const QString &pattern)
{
    return isWithin(path, pattern) || ::fnmatch(pattern.toUtf8(), path.toUtf8(), FNM_LEADING_DIR) == 0;
}

bool looksSecret(const QString &variable)
{
    return std::ranges::any_of(variable.toUpper().split(u'_'), [](const QString &part) {
        return QStringList{"TOKEN", "SECRET", "KEY", "APIKEY", "CREDENTIALS", "PAT"}.contains(part) ||
               part.endsWith("PASSWORD");
    });
}

class DangerFinder {
public:
    DangerFinder(const Settings &settings, const Host &host) : m_settings(settings), m_host(host) {}

    Exposures find()
    {
        checkPreset();
        checkCommands();
        checkFiles();
        checkNetwork();
        checkCredentials();
        return m_found;
    }

private:
    void add(const QString &key, const QString &value, const Message &effect)
    {
        m_found << Exposure{Exposure::Kind::Opening, key, value, effect};
    }

    [[nodiscard]] QString placeOf(const QString &written) const
    {
        // A relative path lies in some workspace, which is open anyway.
        return realPath(expandPath(written, m_host.home, "/nonexistent/workspace"));
    }

    void checkPreset()
    {
        if (m_settings.sandbox.enabled)
            return;
        m_found << Exposure{Exposure::Kind::NoSandbox, "sandbox.enabled", "false",
                            msg("Danger", "This removes the sandbox: commands run on the host.")};
        if (const Preset &preset = *presetOf(m_settings); preset.isDanger()) {
            m_found << Exposure{Exposure::Kind::NoSandbox, "guard.mode", preset.name,
                                msg("Danger", "“%1” is a danger preset. %2").arg(preset.name).arg(preset.summary)};
        }
    }

    void checkCommands()
    {
        const SandboxSettings &sandbox = m_settings.sandbox;
        const bool isUnreviewed = m_settings.guard.mode == GuardMode::Off;
        for (const Entry &rule : m_settings.guard.allowedCommands) {
            if (coversEveryCommand(rule.text))
                add("guard.allowed_commands", rule.text, msg("Danger", "“%1” allows every command.").arg(rule.text));
        }
        for (const Entry &rule : sandbox.allowUnsandboxedCommands ? sandbox.excludedCommands : Entries()) {
            if (coversEveryCommand(rule.text) || namesOnlyShell(rule.text))
                add("sandbox.excludedCommands", rule.text,
                    msg("Danger", "“%1” takes every command out of the sandbox.").arg(rule.text));
            else if (isUnreviewed)
                add("sandbox.excludedCommands", rule.text,
                    msg("Danger", "“%1” runs on the host, and nobody reviews it.").arg(rule.text));
        }
        if (isUnreviewed && sandbox.isOptional())
            add("sandbox.failIfUnavailable", "false",
                msg("Danger", "When the sandbox cannot start, commands run on the host, and nobody reviews them."));
    }

    void checkFiles()
    {
        const SettingKey &scope = *findSettingKey(u"sandbox.filesystem.readScope");
        if (const QVariant value = scope.valueIn(m_settings); scope.isLooser(value, scope.defaultValue()))
            add(scope.name, value.toString(),
                msg("Danger", "Commands can read your whole home folder, except the secrets that Cordon knows."));
        const SandboxSettings &sandbox = m_settings.sandbox;
        checkPaths("sandbox.filesystem.allowRead", sandbox.filesystem.allowRead,
                   msg("Danger", "“%1” lets commands read your whole home folder."));
        checkPaths("sandbox.toolchains.extra_paths", sandbox.toolchains.extraPaths,
                   msg("Danger", "“%1” lets commands read your whole home folder."));
        checkPaths("sandbox.filesystem.allowWrite", sandbox.filesystem.allowWrite,
                   msg("Danger", "“%1” lets commands change your whole home folder."));
    }

    void checkPaths(const QString &key, const Entries &paths, const Message &opensHome)
    {
        for (const Entry &entry : paths) {
            const QString path = placeOf(entry.text);
            if (isNamedBy(m_host.home + "/any name", path))
                add(key, entry.text, opensHome.arg(entry.text));
            else if (opensSecret(path))
                add(key, entry.text,
                    msg("Danger", "“%1” holds credentials or private data, which commands could read.")
                        .arg(entry.text));
        }
    }

    [[nodiscard]] bool opensSecret(const QString &path) const
    {
        if (path.endsWith(".pub") || path.endsWith("/.ssh/known_hosts") || path.endsWith("/.ssh/config"))
            return false;
        return std::ranges::any_of(listedSecrets(), [&](const QString &secret) {
            return isNamedBy(path, secret) || ::fnmatch(path.toUtf8(), secret.toUtf8(), FNM_PATHNAME) == 0;
        });
    }

    const QStringList &listedSecrets() const
    {
        for (const QString &line : m_secrets.isEmpty() ? builtInList("secret-paths.txt") : QStringList()) {
            const QString written = line.section(" | ", 0, 0);
            if (!written.startsWith(u'$')) {
                m_secrets << placeOf(written);
                continue;
            }
            const QString variable = written.section(u'/', 0, 0);
            const QString value = m_host.environment.value(variable.sliced(1).remove(u':'));
            for (const QString &place : value.split(u':', Qt::SkipEmptyParts))
                m_secrets << placeOf(place + written.sliced(variable.size()));
        }
        return m_secrets;
    }

    void checkNetwork()
    {
        const NetworkSettings &network = m_settings.sandbox.network;
        for (const Entry &host : network.allowedDomains) {
            if (host.text.trimmed().section(u':', 0, 0) == u"*")
                add("sandbox.network.allowedDomains", host.text,
                    msg("Danger", "“%1” lets commands send your files to every host.").arg(host.text));
        }
        if (network.allowAllUnixSockets)
            add("sandbox.network.allowAllUnixSockets", "true",
                msg("Danger", "Commands can reach every socket, and some start programs outside the sandbox."));
        const Message daemon = msg("Danger", "“%1” opens a container daemon, which gives commands the whole machine.");
        for (const Entry &socket : network.allowUnixSockets) {
            if (reachesContainerDaemon(placeOf(socket.text)))
                add("sandbox.network.allowUnixSockets", socket.text, daemon.arg(socket.text));
            else if (reachesKeyAgent(placeOf(socket.text)))
                add("sandbox.network.allowUnixSockets", socket.text,
                    msg("Danger", "“%1” lets commands use your keys.").arg(socket.text));
        }
        for (const int port : {2375, 2376}) {
            if (network.allowLocalPorts.contains(port))
                add("sandbox.network.allowLocalPorts", QString::number(port), daemon.arg(port));
        }
    }

    [[nodiscard]] bool reachesContainerDaemon(const QString &path) const
    {
        static const QStringList names = {"docker", "podman",   "containerd", "crio",
                                          "colima", "orbstack", "lxd",        "incus"};
        const QString runtime = m_host.environment.value("XDG_RUNTIME_DIR", "/run");
        return std::ranges::any_of(names, [&](const QString &name) { return path.contains(name); }) ||
               isNamedBy(realPath("/var/run/docker.sock"), path) || isNamedBy(realPath(runtime + "/docker.sock"), path);
    }

    [[nodiscard]] bool reachesKeyAgent(const QString &path) const
    {
        const QString agent = m_host.environment.value("SSH_AUTH_SOCK");
        return path.contains("gpg-agent") || (agent.startsWith(u'/') && isNamedBy(realPath(agent), path)) ||
               opensSecret(path);
    }

    void checkCredentials()
    {
        for (const Entry &variable : m_settings.sandbox.passEnv) {
            if (looksSecret(variable.text))
                add("sandbox.pass_env", variable.text,
                    msg("Danger", "Every command gets the credential in %1.").arg(variable.text));
        }
        for (const SettingKey &key : settingKeys()) {
            if (!key.name.startsWith("sandbox.credentials.") || !key.isList() || key.restricts())
                continue;
            for (const QString &entry : key.valueIn(m_settings).toStringList()) {
                m_found << Exposure{
                    Exposure::Kind::LentCredential, key.name, entry,
                    msg("Danger", "With “%1” in %2, commands can act as you there.").arg(entry).arg(key.name)};
            }
        }
    }

    const Settings &m_settings;
    const Host &m_host;
    Exposures m_found;
    mutable QStringList m_secrets; // Read when the first path needs them.
};

} // namespace

Exposures dangersOf(const Settings &settings, const Host &host)
{
    return DangerFinder(settings, host).find();
}

Exposures newDangers(const Settings &before, const Settings &after, const Host &host)
{
    const Exposures known = dangersOf(before, host);
    Exposures dangers = dangersOf(after, host);
    dangers.removeIf([&](const Exposure &danger) {
        return std::ranges::any_of(known, [&](const Exposure &old) { return old.isSameAs(danger); });
    });
    return dangers;
}

Error unconfirmedDangers(const Exposures &dangers)
{
    Message text = msg("Danger", "This needs your confirmation.");
    for (const Exposure &danger : dangers.mid(0, 10))
        text = Message("Approval", "%1 %2").arg(text).arg(danger.effect);
    return {text};
}

bool coversEveryCommand(const QString &rule)
{
    return namedWordsOf(rule)[0].startsWith(u'*') && namedWordsOf(rule).size() == 1;
}

} // namespace cordon
