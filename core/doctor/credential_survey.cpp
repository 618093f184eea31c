#include "core/doctor/credential_survey.h"

#include "core/base/paths.h"
#include "core/credentials/http/http_credentials.h"
#include "core/credentials/signing/signing_setup.h"
#include "core/credentials/stand_in/user_git.h"
#include "core/doctor/checks.h"
#include "core/workspace/context.h"

#include <QDir>

namespace cordon {
namespace {

SurveyedCredential unusable(SurveyedCredential found, const QString &cause, const Message &problem, const Message &fix)
{
    found.cause = cause;
    found.problem = problem;
    found.fix = fix;
    return found;
}

SurveyedCredential withProgram(const SurveyedCredential &found, const QString &program, bool isSafe)
{
    return isSafe
               ? found
               : unusable(
                     found, "program-unusable",
                     msg("CredentialSurvey", "“%1” is not installed, or lies where commands can write.").arg(program),
                     msg("CredentialSurvey", "Install it outside the workspace and /tmp."));
}

QList<SurveyedCredential> sshCredentials(const Host &host, const UserGit &user)
{
    const Message use = msg("CredentialSurvey", "Git over ssh");
    QList<SurveyedCredential> found;
    for (const QFileInfo &key : QDir(host.home + "/.ssh").entryInfoList({"*.pub"}, QDir::Files, QDir::Name)) {
        if (const QString file = key.filePath().chopped(4); pathExists(file))
            found << SurveyedCredential{msg("CredentialSurvey", "ssh key"), withTilde(file, host.home), use};
    }
    if (const QString socket = host.environment.value("SSH_AUTH_SOCK"); !socket.isEmpty()) {
        const SurveyedCredential agent{msg("CredentialSurvey", "ssh agent"), socket, use};
        found << (pathExists(socket)
                      ? agent
                      : unusable(agent, "agent-gone",
                                 msg("CredentialSurvey", "SSH_AUTH_SOCK names a socket that is gone."),
                                 msg("CredentialSurvey", "Start ssh-agent again, and then the coding agent.")));
    }
    const QString configured = user.environment().value("GIT_SSH_COMMAND", user.config().value(u"core.sshcommand"));
    const QString command = configured.isEmpty() ? "ssh" : configured;
    for (SurveyedCredential &one : found)
        one = withProgram(one, command.section(u' ', 0, 0), user.isSafeCommand(command));
    return found;
}

QList<SurveyedCredential> signingCredentials(const Host &host, const UserGit &user)
{
    const GitConfig &config = user.config();
    const Message use = msg("CredentialSurvey", "Signing commits and tags");
    const auto signer = [&](const SurveyedCredential &found, QStringView key, const QString &usual) {
        const QString program = config.value(key).isEmpty() ? usual : config.value(key);
        return withProgram(found, program, !user.program(program).isEmpty());
    };
    QStringList keys = config.values(u"user.signingkey");
    keys.removeDuplicates();
    QList<SurveyedCredential> found;
    for (const QString &key : std::as_const(keys)) {
        const bool isLiteral = key.startsWith("key::") || key.startsWith("ssh-");
        if (!isLiteral && !key.contains(u'/')) {
            found << signer({msg("CredentialSurvey", "GnuPG key"), key, use}, u"gpg.program", "gpg");
            continue;
        }
        const SurveyedCredential ssh{msg("CredentialSurvey", "ssh signing key"),
                                     isLiteral ? key.section(u' ', 0, 0) : withTilde(key, host.home), use};
        found << (isLiteral || pathExists(user.path(key))
                      ? signer(ssh, u"gpg.ssh.program", "ssh-keygen")
                      : unusable(ssh, "key-unusable",
                                 msg("CredentialSurvey", "The key is missing, or lies where commands can write."),
                                 msg("CredentialSurvey", "Correct user.signingKey in your git configuration.")));
    }
    if (const QString command = config.value(u"gpg.ssh.defaultkeycommand"); !command.isEmpty()) {
        const QString program = command.section(u' ', 0, 0);
        found << withProgram({msg("CredentialSurvey", "ssh signing key"), program, use}, program,
                             user.isSafeCommand(command));
    }
    if (found.isEmpty() && hasGpgKeys(host))
        found << signer({msg("CredentialSurvey", "GnuPG key"), config.value(u"user.email"), use}, u"gpg.program",
                        "gpg");
    return found;
}

Message titleOfKind(LentCredential::Kind kind)
{
    switch (kind) {
    case LentCredential::Kind::Variable:
        return msg("CredentialSurvey", "Variable");
    case LentCredential::Kind::Registry:
        return msg("CredentialSurvey", "Registry login");
    case LentCredential::Kind::GitHub:
        return msg("CredentialSurvey", "gh login");
    case LentCredential::Kind::Git:
        return msg("CredentialSurvey", "git login");
    }
    return {};
}

QList<SurveyedCredential> webCredentials(const Context &context, const FilePolicy &files)
{
    const HttpCredentials credentials(context.host, context.settings.sandbox, files, context.workspace, {});
    QList<SurveyedCredential> found;
    for (const KnownCredential &known : credentials.known()) {
        const bool servesAnyHost = known.place.isEmpty() && known.fix.isEmpty();
        const SurveyedCredential one{titleOfKind(known.kind), withTilde(known.source, context.host.home),
                                     servesAnyHost ? msg("CredentialSurvey", "Git over HTTPS")
                                                   : Message::verbatim(known.place)};
        if (known.fix.isEmpty())
            found << one;
        else if (known.kind == LentCredential::Kind::Variable)
            found << unusable(one, "variable-unset", msg("CredentialSurvey", "It is not set here."), known.fix);
        else
            found << unusable(one, "host-unknown", msg("CredentialSurvey", "Its server is not known."), known.fix);
    }
    return found;
}

} // namespace

Result<QList<SurveyedCredential>> surveyCredentials(const Context &context)
{
    const Result<UserGit> user = UserGit::read(context.host, context.settings.sandbox, {context.workspace});
    if (!user)
        return user.error();
    const Result<FilePolicy> files =
        buildFilePolicy(context.host, context.settings.sandbox, {context.workspace, {}, context.settingsFile});
    if (!files)
        return files.error();
    return webCredentials(context, *files) + sshCredentials(context.host, *user) +
           signingCredentials(context.host, *user);
}

Findings checkCredentials(const Context &context)
{
    const DoctorCheck check{"credentials", msg("CredentialSurvey", "Credentials")};
    const Result<QList<SurveyedCredential>> found = surveyCredentials(context);
    if (!found)
        return {{check, Finding::State::Warning, "unreadable", found.error().message()}};
    Findings findings;
    for (const SurveyedCredential &one : *found) {
        if (!one.cause.isEmpty()) {
            const Message summary = msg("CredentialSurvey", "%1 (%2) cannot be lent. %3");
            findings << Finding{check, Finding::State::Warning, one.cause,
                                summary.arg(one.place).arg(one.kind).arg(one.problem), one.fix};
        }
    }
    if (findings.isEmpty() && !found->isEmpty()) {
        const Message summary = plural("CredentialSurvey", "Cordon can lend %n credential(s) without showing any.");
        findings << Finding{check, Finding::State::Good, {}, summary.count(found->size())};
    }
    return findings;
}

} // namespace cordon
