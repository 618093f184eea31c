#include "core/credentials/ssh/ssh_route.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/credentials/credential_gate.h"
#include "core/credentials/stand_in/outside_program.h"

#include <QMultiHash>
#include <algorithm>

namespace cordon {

namespace {

// The order is git's. Among the values of the configuration, git in the sandbox knows which condition holds.
Result<QString> usersSshCommand(const UserGit &user, const QString &wanted)
{
    const QString variable = user.environment().value("GIT_SSH_COMMAND");
    const bool isConfigured = user.config().values(u"core.sshcommand").contains(wanted);
    if (!isConfigured && wanted != u"ssh" && wanted != variable) {
        return Error{msg("Ssh", "The repository or the command chose “%1”, and only an ssh command from your own git "
                                "configuration runs outside the sandbox.")
                         .arg(wanted.left(200))};
    }
    QString command = variable.isEmpty() ? wanted : variable;
    if (const QString program = user.environment().value("GIT_SSH"); command == u"ssh" && !program.isEmpty())
        command = shellQuote(program);
    if (!user.isSafeCommand(command))
        return Error{msg("Ssh", "“%1” is not installed, or uses a file that commands can write.").arg(command)};
    return command;
}

} // namespace

QStringList SshRoute::words(const QStringList &arguments) const
{
    return QStringList{"/bin/sh", "-c", command + " \"$@\"", "ssh"} + arguments;
}

Result<SshRoute> findSshRoute(const StandInCall &call, const QString &wanted, const SshRequest &request)
{
    // The sandbox has a localhost of its own, where a project's tests may have started a server.
    if (QStringList{"localhost", "127.0.0.1", "::1"}.contains(request.host))
        return Error{};
    const Result<QString> command = usersSshCommand(call.user, wanted);
    if (!command)
        return command.error();

    SshRoute route{*command};
    const QProcessEnvironment &environment = call.user.environment();
    const OutsideResult listed = OutsideProgram::call(route.words(QStringList{"-G", "-T"} + request.target()),
                                                      environment, call.link.stopSignal());
    QMultiHash<QString, QString> options;
    for (const QString &line : QString::fromUtf8(listed.output).split(u'\n'))
        options.insert(line.section(u' ', 0, 0), line.section(u' ', 1));
    const auto destination = Destination::of(options.value("hostname"), options.value("port").toUShort());
    if (listed.status != 0 || !destination || destination->port == 0)
        return Error{
            msg("Ssh", "“%1 -G” did not say where %2 is. %3").arg(*command).arg(request.host).arg(listed.lastWords())};
    route.destination = *destination;
    route.login = options.value("user");
    const auto isSet = [&](const char *name) { return options.value(name, "none") != u"none"; };
    route.isDirect = !isSet("proxyjump") && !isSet("proxycommand");

    bool hasKey = environment.contains("SSH_AUTH_SOCK") || isSet("identityagent") || isSet("pkcs11provider") ||
                  isSet("controlpath");
    const QuestionContext &context = call.run.gate.context();
    for (const QString &written : options.values("identityfile")) {
        const QString key = gitPath(written, "/", context.host.home);
        const bool isOpened =
            std::ranges::any_of(context.settings.sandbox.filesystem.allowRead, [&](const Entry &entry) {
                return realPath(expandPath(entry.text, context.host.home, "/")) == realPath(key);
            });
        // The user has handed this key to the sandbox, so there is nothing left to lend.
        if (isOpened && !key.endsWith(".pub") && pathExists(key) && call.run.files.access(key) >= Access::Read)
            return Error{};
        hasKey = hasKey || pathExists(key) || key.contains(u'%') || key.contains(u'$');
    }
    if (!hasKey)
        return Error{msg("Ssh", "Your ssh has no key for %1, and no agent is running.").arg(request.host)};
    return route;
}

} // namespace cordon
