#include "core/network/lending/lender.h"

#include "core/base/files.h"
#include "core/credentials/credential_gate.h"
#include "core/credentials/git_push.h"
#include "core/credentials/http/request_act.h"
#include "core/credentials/stand_in/stand_in_call.h"
#include "core/network/dialer.h"
#include "core/network/host_gate.h"
#include "core/network/http_request.h"
#include "core/secrets/masker.h"

#include <algorithm>

namespace cordon {
namespace {

QString placeOfAct(const CredentialAct &act)
{
    return act.knownAs ? act.knownAs->text() : act.destination.text() + act.path;
}

// A server for large files may hand back the header that it got, masked, for the client to send with the next request.
bool bringsOwnLogin(const HttpHead &head)
{
    const QByteArrayList logins = head.values("Authorization");
    return !logins.isEmpty() && firstMaskIn(logins.first()).isEmpty() &&
           !LentCredential{.standIn = gitStandIn()}.isAskedForBy(head);
}

} // namespace

Lender::Lender(CredentialGate &gate, HostGate &hosts, Dialer &dialer, FilePolicy files, int stopSignal)
    : m_gate(gate), m_hosts(hosts), m_dialer(dialer), m_files(std::move(files)), m_stopSignal(stopSignal),
      m_authority(gate.context().host)
{
}

LendingSetup Lender::setUp(const QString &folder)
{
    const QuestionContext &context = m_gate.context();
    if (folder.isEmpty() || !context.settings.sandbox.network.enabled)
        return {};
    // A backend may start a second time, in another way.
    if (!m_credentials) {
        m_credentials = std::make_unique<HttpCredentials>(context.host, context.settings.sandbox, m_files,
                                                          context.session.workspace(), folder);
        m_dialer.trust(m_credentials->authorities().all());
    }
    if (!m_credentials->isEmpty()) {
        const Result<QByteArray> authority = m_authority.certificate();
        if (authority)
            return m_credentials->setUp(*authority);
        if (context.session.isFirstTime("no-authority"))
            context.notify(msg("Credentials", "No credential is lent over HTTPS. %1").arg(authority.error().message()));
    }
    m_credentials.reset();
    return {};
}

bool Lender::isRefused(const Destination &destination) const
{
    const HostVerdict verdict = m_hosts.rules().decide(destination);
    return m_hosts.refusesAll() || (!verdict.allows() && !verdict.asks());
}

TlsContext Lender::opening(const Destination &destination, const QByteArray &program)
{
    if (!m_credentials || isRefused(destination) || !hasCredentialFor(destination, program))
        return {};
    const Result<TlsContext> context = m_authority.contextFor(destination);
    if (!context)
        noteFailedHandshake(destination, context.error().message());
    return context.valueOr({});
}

// A program that does not trust the authority fails on an opened tunnel, so as few are opened as will do. A command
// that lies about its name gains nothing that git or gh would not.
bool Lender::hasCredentialFor(const Destination &destination, const QByteArray &program)
{
    const bool isInGo = program.startsWith("Go-http-client/");
    const bool isGit = program.startsWith("git/") && !program.contains("libgit2");
    const auto isLentToIt = [&](const LentCredential &lent) {
        return lent.destination == destination && lent.isSecure &&
               (lent.isForEveryProgram() || isGit || isInGo || program.startsWith("curl/"));
    };
    if (std::ranges::any_of(m_credentials->lent(), isLentToIt))
        return true;
    if (!(isGit || (isInGo && mayBeLfs(destination))) || !m_credentials->gitHelpersMayHave(destination, m_stopSignal))
        return false;
    const std::scoped_lock lock(m_mutex);
    m_gitHosts << destination.text();
    return true;
}

// git-lfs has the same name as every other program in Go, for which no helper should run.
bool Lender::mayBeLfs(const Destination &destination) const
{
    const QuestionContext &context = m_gate.context();
    const auto attributes =
        readFileIfPresent(context.session.workspace() + "/.gitattributes", 1 << 20).valueOr(std::nullopt);
    const std::scoped_lock lock(m_mutex);
    return m_gitHosts.contains(destination.text()) || context.command.command.contains(u"lfs") ||
           (attributes && attributes->contains("filter=lfs"));
}

void Lender::noteFailedHandshake(const Destination &destination, const Message &cause)
{
    m_gate.note(
        {.kind = ViolationKind::Credential,
         .target = destination.text(),
         .summary =
             msg("Credentials", "A program made no secure connection to Cordon, which lends a credential for %1: %2")
                 .arg(destination.text())
                 .arg(cause),
         .advice = msg("Credentials", "It has to trust the authorities in the file that $SSL_CERT_FILE names.")});
}

std::optional<LentCredential> Lender::credentialFor(const ProxyRequest &request)
{
    if (!m_credentials || request.isTunnel() || isRefused(request.destination))
        return std::nullopt;
    std::optional<LentCredential> afterChallenge;
    for (const LentCredential &lent : m_credentials->lent()) {
        if (lent.destination != request.destination || lent.isSecure != request.isSecure)
            continue;
        if (lent.isAskedForBy(request.head))
            return lent;
        if (lent.isForJava && request.head.method == "GET" && request.path.startsWith(lent.path.toUtf8() + '/'))
            afterChallenge = lent;
    }
    if (bringsOwnLogin(request.head))
        return std::nullopt;
    if (hasGitTarget(request.path)) {
        const std::optional<QString> repository = gitRepositoryIn(request.path);
        return repository
                   ? m_credentials->fromGitHelpers(request.destination, request.isSecure, *repository, m_stopSignal)
                   : std::nullopt;
    }
    // Maven and Gradle first ask without their login. The host must not become a question of its own for that.
    return afterChallenge && !m_hosts.admitWithoutAsking(request.destination) ? afterChallenge : std::nullopt;
}

Result<QByteArray> Lender::valueOf(const LentCredential &credential, bool isStale)
{
    return m_credentials->valueOf(credential, m_stopSignal, isStale);
}

Result<PushAct> Lender::examine(HeldPush &push) const
{
    const QuestionContext &context = m_gate.context();
    const Result<UserGit> user = UserGit::read(context.host, context.settings.sandbox, workspaceRoots(m_files));
    if (!user)
        return user.error();
    const Result<std::shared_ptr<const MaskSet>> secrets = StandInRun{m_gate, m_files, {}}.secrets();
    if (!secrets)
        return secrets.error();
    return push.examine(user->program("git"), workspaceRoots(m_files), **secrets, m_stopSignal);
}

bool Lender::needsCredential(const CredentialAct &act) const
{
    const std::scoped_lock lock(m_mutex);
    return m_needs.contains(placeOfAct(act));
}

void Lender::noteNeed(const CredentialAct &act)
{
    const std::scoped_lock lock(m_mutex);
    m_needs << placeOfAct(act);
}

} // namespace cordon
