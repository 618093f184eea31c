#include "core/credentials/http/missing_credentials.h"

#include "core/credentials/http/http_credentials.h"
#include "core/home/stand_ins.h"
#include "core/session/session.h"

#include <QUrl>
#include <algorithm>

namespace cordon {
namespace {

Violation lackOf(const QString &target, const Message &advice)
{
    return {.kind = ViolationKind::Credential,
            .target = target,
            .summary = msg("Credentials", "Likely missing: a credential for %1").arg(target),
            .likely = true,
            .advice = advice};
}

// The host of the address that git quotes after one of its complaints.
QString hostGitAskedFor(const QByteArray &errors)
{
    for (const QByteArrayView start :
         {"could not read Username for '", "could not read Password for '", "Git credentials for "}) {
        if (const qsizetype at = errors.indexOf(start); at >= 0) {
            const QString rest = QString::fromUtf8(errors.mid(at + start.size(), 300));
            return QUrl(rest.section(u'\'', 0, 0).section(u' ', 0, 0)).authority().section(u'@', -1);
        }
    }
    return {};
}

} // namespace

QList<Violation> findMissingCredentials(const QString &command, const QByteArray &errors,
                                        const QList<FileCredential> &inFiles, const Session &session)
{
    const auto says = [&](std::initializer_list<const char *> phrases) {
        return std::ranges::any_of(phrases, [&](const char *phrase) { return errors.contains(phrase); });
    };
    if (const QString host = hostGitAskedFor(errors); !host.isEmpty()) {
        return {lackOf(
            host, msg("Credentials",
                      "Cordon lends what the credential helpers in your own git settings have. Outside the sandbox, "
                      "choose one with “git config --global credential.helper” and fetch once."))};
    }
    if (says({"gh auth login"}))
        return {
            lackOf("gh", msg("Credentials", "Run “gh auth login” outside the sandbox, and Cordon lends that login."))};

    // Maven reports to standard output, so there the command's text has to do, and the hint comes only once.
    const bool gradleWasRefused = says({"Received status code 401", "Received status code 403"});
    QList<Violation> hints;
    for (const FileCredential &credential : inFiles) {
        if (credential.destination || hints.size() == 3)
            continue;
        if (credential.format == SettingsFormat::Xml ? command.contains(u"mvn") && session.isFirstTime(credential.name)
                                                     : gradleWasRefused)
            hints << lackOf(credential.name, adviceForUnbound(credential));
    }
    if (hints.isEmpty() &&
        says({"code E401", "ENEEDAUTH", "ERR_PNPM_FETCH_401", "401 Unauthorized\\\"", "401 Error, Credentials",
              "401 Client Error", "no token found", "Received status code 401"})) {
        hints << lackOf(
            "registry",
            msg("Credentials",
                "Sign in outside the sandbox, so that the tool's settings in your HOME hold the token. For a token in a "
                "variable, put NAME=HOST under sandbox.credentials.variables in your Cordon settings."));
    }
    return hints;
}

} // namespace cordon
