#include "core/credentials/stand_in/stand_in_service.h"

#include "core/credentials/credential_gate.h"
#include "core/credentials/signing/signer.h"
#include "core/credentials/ssh/git_over_ssh.h"

#include <map>

namespace cordon {

namespace {

constexpr int standInFailure = 255;

int failStandIn(StandInLink &link, const Message &cause)
{
    link.say(cause);
    return standInFailure;
}

} // namespace

bool StandInService::takes(QByteArrayView received)
{
    return received.startsWith(static_cast<char>(stand_in::Frame::Request));
}

void StandInService::serve(StandInLink link)
{
    const int status = ++m_calls <= mostCalls
                           ? answer(link)
                           : failStandIn(link, msg("StandIn", "Too many programs are using your keys at once."));
    --m_calls;
    link.send(stand_in::Frame::Exit, QByteArray(1, static_cast<char>(status)));
}

int StandInService::answer(StandInLink &link) const
{
    static const std::map<QByteArray, int (*)(const StandInCall &)> services{
        {"ssh", serveGitOverSsh},        {"sign-ssh", signWithSsh}, {"default-key", giveDefaultSigningKey},
        {"signers", giveAllowedSigners}, {"sign-gpg", signWithGpg}, {"verify-gpg", verifyWithGpg}};
    QByteArrayList words = link.readRequest().value_or(QByteArrayList());
    const bool hasFailedInside = words.value(0) == "failed";
    const auto service = services.find(words.value(hasFailedInside ? 1 : 0));
    if (service == services.end())
        return failStandIn(link, msg("StandIn", "The request for one of your keys was not understood."));
    const QuestionContext &context = m_run.gate.context();
    const Result<UserGit> user = UserGit::read(context.host, context.settings.sandbox, workspaceRoots(m_run.files));
    if (!user)
        return failStandIn(link, user.error().message());
    return service->second({m_run, *user, link, words.mid(hasFailedInside ? 2 : 1), hasFailedInside});
}

} // namespace cordon
