#include "core/credentials/ssh/git_over_ssh.h"

#include "core/credentials/credential_gate.h"
#include "core/credentials/git_push.h"
#include "core/credentials/ssh/ssh_route.h"
#include "core/credentials/stand_in/outside_program.h"

namespace cordon {

namespace {

using stand_in::Frame;

constexpr int sshFailure = 255;

// Whatever the user's configuration says, this connection carries one git service and prompts nobody.
QStringList sshRestrictions()
{
    QStringList words{"-T"};
    for (const char *option :
         {"BatchMode=yes", "ForwardAgent=no", "ForwardX11=no", "ClearAllForwardings=yes", "Tunnel=no",
          "PermitLocalCommand=no", "RemoteCommand=none", "ControlMaster=no", "SendEnv=GIT_PROTOCOL"})
        words << "-o" << option;
    return words;
}

class GitSshSession {
public:
    GitSshSession(const StandInCall &call, SshRequest request, SshRoute route)
        : m_call(call), m_link(call.link), m_request(std::move(request)), m_route(std::move(route)),
          m_repository(m_route.destination.host + (m_request.path.startsWith(u'/') ? "" : "/") + m_request.path)
    {
    }

    int run()
    {
        const CredentialAct act =
            actOf(CredentialUse::Read, msg("Ssh", "Read the repository %1 over ssh.").arg(m_repository));
        Lending lending = m_call.run.gate.decide(act);
        if (lending.isAllowed && m_route.isDirect) {
            if (const Message refusal = m_call.run.refusalOfAddresses(m_route.destination, lending); !refusal.isEmpty())
                return fail(refusal);
        }
        lending = m_call.run.gate.recordUse(act, lending);
        if (!lending.isAllowed)
            return fail(lending.refusal);
        return m_request.service == SshRequest::Service::Push ? push() : fetch();
    }

private:
    [[nodiscard]] CredentialAct actOf(CredentialUse use, const Message &description) const
    {
        return {.use = use,
                .destination = m_route.destination,
                .path = m_request.path,
                .description = description,
                .risk = msg("Ssh", "Your ssh logs in there as %1.").arg(m_route.login),
                .source = "ssh"};
    }

    int fail(const Message &cause)
    {
        m_link.say(cause);
        return sshFailure;
    }

    void connect()
    {
        QProcessEnvironment environment = m_call.user.environment();
        environment.remove("GIT_PROTOCOL");
        if (m_request.service == SshRequest::Service::Fetch && m_call.word(1) == u"version=2")
            environment.insert("GIT_PROTOCOL", "version=2");
        m_ssh = std::make_unique<OutsideProgram>(
            m_route.words(sshRestrictions() + m_request.target() << m_request.remoteCommand()), environment,
            m_link.stopSignal());
        m_ssh->onOutput = passingOn(Frame::Output);
        m_ssh->onErrors = passingOn(Frame::Errors);
    }

    OutsideProgram::Sink passingOn(Frame type)
    {
        return [this, type](QByteArrayView bytes) { return m_link.send(type, bytes); };
    }

    int fetch()
    {
        connect();
        m_link.send(Frame::WantInput);
        while (m_ssh->isRunning()) {
            if (!m_ssh->wait(m_link.descriptor()))
                continue;
            if (const QByteArray bytes = m_link.receive(); bytes.isEmpty() || !m_ssh->write(bytes))
                break;
        }
        return finish();
    }

    /// Connects, and reads the server's list of refs to its end.
    bool connectForPush(bool showsListing)
    {
        connect();
        QByteArray unread;
        bool isWhole = false;
        m_ssh->onOutput = [&](QByteArrayView bytes) {
            unread.append(bytes);
            qsizetype end = 0;
            while (!isWhole && unread.size() >= end + 4) {
                const int length = packetLength(QByteArrayView(unread).sliced(end));
                if (length < 0) { // Git says best what is wrong with a server that does not speak its protocol.
                    m_link.send(Frame::Output, unread);
                    return false;
                }
                if (end + length > unread.size())
                    break;
                end += std::max(length, 4);
                isWhole = length == 0;
            }
            const QByteArray packets = unread.first(end);
            unread.remove(0, end);
            return !showsListing || m_link.send(Frame::Output, askingForWholePacks(packets));
        };
        while (!isWhole && m_ssh->isRunning())
            m_ssh->wait();
        m_ssh->onOutput = passingOn(Frame::Output);
        return isWhole;
    }

    Result<> receivePush(HeldPush &held)
    {
        m_link.send(Frame::WantInput);
        for (QByteArray bytes; !held.isWhole() && !(bytes = m_link.receive()).isEmpty();) {
            if (Result<> added = held.add(bytes); !added)
                return added;
        }
        if (m_link.isBroken())
            return Error{msg("GitPush", "The push ended before it was complete.")};
        return {};
    }

    Result<> permitPush(HeldPush &held)
    {
        const Result<std::shared_ptr<const MaskSet>> secrets = m_call.run.secrets();
        if (!secrets)
            return secrets.error();
        const Result<PushAct> push =
            held.examine(m_call.user.program("git"), workspaceRoots(m_call.run.files), **secrets, m_link.stopSignal());
        if (!push)
            return push.error();
        CredentialAct act = actOf(push->isIrreversible() ? CredentialUse::Irreversible : CredentialUse::Write,
                                  push->description(m_repository));
        act.risk = push->risk();
        if (const Lending lending = m_call.run.gate.lend(act); !lending.isAllowed)
            return Error{lending.refusal};
        return {};
    }

    int push()
    {
        const Result<std::unique_ptr<HeldPush>> opened = HeldPush::open(m_call.run.gate.context().host);
        if (!opened)
            return fail(opened.error().message());
        HeldPush &held = **opened;
        if (!connectForPush(true))
            return finish();
        Result<> allowed = receivePush(held);
        if (allowed && held.size() > 0 && !held.changesNothing())
            allowed = permitPush(held);
        if (!allowed) {
            m_ssh->write("0000"); // It tells the server that there is nothing to push.
            std::ignore = m_ssh->finish();
            return fail(allowed.error().message());
        }
        // The server may have hung up while the person thought. Each command names the commit that it replaces, so the
        // push means the same on a new connection.
        m_ssh->catchUp();
        if (m_ssh->isRunning() || held.size() == 0 || connectForPush(false))
            std::ignore = held.sendTo([&](QByteArrayView bytes) { return m_ssh->write(bytes); });
        return finish();
    }

    int finish()
    {
        const OutsideResult result = m_ssh->finish();
        const QString login = "ssh " + m_request.target().join(u' ').remove("-- ");
        const auto hint = [&](const Message &cause, const Message &advice) {
            m_call.hint(m_route.destination.text(), msg("Ssh", "Your ssh could not log in to %1.").arg(m_request.host),
                        cause, advice.arg(login));
        };
        if (result.status == sshFailure && result.errors.contains("Host key verification failed")) {
            hint(msg("Ssh", "The server's key is not among your known hosts, or it has changed."),
                 msg("Ssh", "Run “%1” yourself in a terminal, and check the key that it shows."));
        } else if (result.status == sshFailure && result.errors.contains("Permission denied (")) {
            hint(msg("Ssh", "The server took none of your keys, and Cordon cannot ask for a passphrase or a password."),
                 msg("Ssh", "Load your key with “ssh-add”, and check that “%1” works in a terminal."));
        }
        return result.status == stand_in::runInside ? sshFailure : result.status;
    }

    const StandInCall &m_call;
    StandInLink &m_link;
    SshRequest m_request;
    SshRoute m_route;
    QString m_repository;
    std::unique_ptr<OutsideProgram> m_ssh;
};

} // namespace

int serveGitOverSsh(const StandInCall &call)
{
    const std::optional<SshRequest> request = SshRequest::parse(call.words.mid(2));
    const Result<SshRoute> route =
        request ? findSshRoute(call, call.word(0), *request)
                : Error{msg("Ssh", "Your keys are lent only for a fetch or a push, with a plain host and path and "
                                   "with no options for ssh.")};
    if (!route) {
        if (call.hasFailedInside && !route.error().cause.isEmpty()) {
            call.hint(request ? request->host : QString(), msg("Ssh", "ssh ran in the sandbox, without your keys."),
                      route.error().cause,
                      msg("Ssh", "Set up the host and its key in ~/.ssh/config, or core.sshCommand in ~/.gitconfig."));
        }
        return stand_in::runInside;
    }
    if (call.hasFailedInside)
        return sshFailure;
    if (request->service != SshRequest::Service::Lfs)
        return GitSshSession(call, *request, *route).run();
    const Message cause = msg("Ssh", "Over ssh, the server would hand git-lfs a token of yours.");
    call.hint(route->destination.text(), msg("Ssh", "Blocked: git-lfs logging in to %1 over ssh.").arg(request->host),
              cause,
              msg("Ssh", "Set lfs.url to the repository's HTTPS address, ending in .git/info/lfs. Cordon then lends "
                         "the credential that your git has for it."));
    call.link.say(cause);
    return sshFailure;
}

} // namespace cordon
