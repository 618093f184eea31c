#include "core/credentials/signing/signing_setup.h"

#include "core/base/folders.h"
#include "core/base/text.h"
#include "core/credentials/stand_in/wire.h"
#include "core/git/git_layout.h"

#include <algorithm>
#include <tuple>

namespace cordon {

namespace {

bool isAboutSigning(const GitSetting &setting)
{
    return setting.key == u"user.signingkey" || setting.key.startsWith("gpg.") ||
           (setting.key.endsWith(".gpgsign") && isTrueInGit(setting.value));
}

} // namespace

bool hasGpgKeys(const Host &host)
{
    const QString keys = host.environment.value("GNUPGHOME", host.home + "/.gnupg") + "/private-keys-v1.d";
    return !listFolder(keys).valueOr({}).isEmpty();
}

SigningSetup::SigningSetup(const Host &host, const QString &workspace)
    : m_home(host.home), m_gnupgHome(host.environment.value("GNUPGHOME"))
{
    if (onMacOs) // The stand-in is a part of cordon-init.
        return;
    // A configuration that cannot be read leaves the sandbox without a signer, which lends nothing.
    GitConfig config = readGlobalGitConfig(host).valueOr({});
    m_hasKeyCommand = !config.value(u"gpg.ssh.defaultkeycommand").isEmpty();
    // A key that only the repository names is never used. The stand-in then explains that.
    std::ignore = config.read(workspace + "/.git/config", host.home);
    m_isWanted = std::ranges::any_of(config.settings, isAboutSigning) || hasGpgKeys(host);
}

QByteArray SigningSetup::script(const QString &standInCommand) const
{
    return builtInData("git-signer.sh")
        .replace("@STAND_IN@", standInCommand.toUtf8())
        .replace("@RUN_INSIDE@", QByteArray::number(stand_in::runInside))
        .replace("@GNUPGHOME@", shellQuote(m_gnupgHome).toUtf8())
        .replace("@HOME@", shellQuote(m_home).toUtf8());
}

void SigningSetup::addVariables(QProcessEnvironment &environment, const QString &scriptFile) const
{
    const auto set = [&](const QString &key, const QString &value) {
        const int count = environment.value("GIT_CONFIG_COUNT").toInt();
        environment.insert("GIT_CONFIG_KEY_" + QString::number(count), key);
        environment.insert("GIT_CONFIG_VALUE_" + QString::number(count), value);
        environment.insert("GIT_CONFIG_COUNT", QString::number(count + 1));
    };
    set("gpg.program", scriptFile);
    set("gpg.ssh.program", scriptFile);
    if (m_hasKeyCommand)
        set("gpg.ssh.defaultKeyCommand", scriptFile + " default-key");
}

} // namespace cordon
