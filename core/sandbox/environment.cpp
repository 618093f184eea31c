#include "core/sandbox/environment.h"

#include "core/base/text.h"
#include "core/home/stand_ins.h"
#include "core/settings/credential_rules.h"
#include "core/settings/judge_key.h"
#include "core/toolchain/toolchains.h"

#include <algorithm>
#include <unistd.h>

namespace cordon {
namespace {

void copyVariables(const QProcessEnvironment &from, QProcessEnvironment &to, const QStringList &patterns)
{
    for (const QString &name : from.keys()) {
        const auto matches = [&](const QString &pattern) {
            return pattern.endsWith(u'*') ? name.startsWith(QStringView(pattern).chopped(1)) : name == pattern;
        };
        if (std::ranges::any_of(patterns, matches))
            to.insert(name, from.value(name));
    }
}

} // namespace

QProcessEnvironment sandboxEnvironment(const Host &host, const Settings &settings, const FilePolicy &files)
{
    QProcessEnvironment environment;
    copyVariables(host.environment, environment,
                  builtInList("environment.txt") + toolchainVariables() + files.home.variables);
    for (const Entry &entry : settings.sandbox.passEnv) {
        if (host.environment.contains(entry.text))
            environment.insert(entry.text, host.environment.value(entry.text));
    }
    for (const Entry &entry : settings.sandbox.credentials.variables) {
        if (const auto lent = CredentialVariable::parse(entry.text); lent && host.environment.contains(lent->name))
            environment.insert(lent->name, QString::fromLatin1(standInFor(lent->name)));
    }
    environment.remove(judgeKeyVariable(settings.guard.judge));

    const auto isReadable = [&](const QString &real) { return files.judge(real).access >= Access::Read; };
    environment.insert("PATH", effectivePath(host, settings.sandbox, isReadable).value());
    environment.insert("HOME", host.home);
    environment.insert("CORDON_SANDBOX", "1");
    // As root, tar gives files to their owners in the archive, and fails where no other user exists.
    if (::getuid() == 0 && !environment.contains("TAR_OPTIONS"))
        environment.insert("TAR_OPTIONS", "--no-same-owner");
    return environment;
}

QProcessEnvironment hostEnvironment(const Host &host)
{
    QProcessEnvironment environment = host.environment;
    environment.remove("BASH_ENV");
    environment.remove("ENV");
    return environment;
}

} // namespace cordon
