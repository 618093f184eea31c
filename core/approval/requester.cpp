#include "core/approval/requester.h"

#include "core/approval/answers.h"
#include "core/approval/channel.h"
#include "core/approval/deputy.h"
#include "core/approval/grants.h"
#include "core/approval/terminal_prompt.h"
#include "core/base/detached.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/logging.h"
#include "core/base/wait_for.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLocalSocket>
#include <csignal>

namespace cordon {

using namespace std::chrono_literals;

ApprovalRequester::ApprovalRequester(Host host, ApprovalRequest request, AskOptions options, QObject *parent)
    : QObject(parent), m_host(std::move(host)), m_request(std::move(request)), m_options(std::move(options))
{
    if (m_options.windowProgram.isEmpty())
        m_options.windowProgram = siblingProgram("cordon-center");
    m_deadline.setSingleShot(true);
    m_deadline.setTimerType(Qt::PreciseTimer);
    connect(&m_deadline, &QTimer::timeout, this, [this] {
        if (m_channel)
            m_channel->send("timeout", {});
        finish({.decidedBy = DecidedBy::Timeout});
    });
    m_retry.setSingleShot(true);
    connect(&m_retry, &QTimer::timeout, this, &ApprovalRequester::findSomeone);
    // A model reads each reminder. Gemini CLI ends a command that is silent for five minutes.
    m_reminder.setInterval(m_options.deputy ? 240s : 15s);
    connect(&m_reminder, &QTimer::timeout, this, &ApprovalRequester::remind);
}

ApprovalRequester::~ApprovalRequester() = default;

void ApprovalRequester::start()
{
    m_retry.start(0);
}

void ApprovalRequester::cancel()
{
    m_deadline.stop();
    m_retry.stop();
    m_reminder.stop();
    m_windowLock.reset();
    if (m_channel) {
        m_channel->send("withdraw", {}); // A connection that just ends is a run that died.
        std::exchange(m_channel, nullptr)->dismiss();
    }
    if (m_prompt)
        m_prompt->release();
}

void ApprovalRequester::findSomeone()
{
    const bool isFirstTry = !m_deadline.isActive();
    if (const std::optional<ApprovalAnswer> refusal = isFirstTry ? keptRefusal(m_host, m_request) : std::nullopt)
        return finish(*refusal);
    if (isFirstTry && m_options.deputy) {
        if (const std::optional<ApprovalAnswer> given = m_options.deputy->beforeAsking(m_request))
            return finish(*given);
    }
    if (isFirstTry) // A timer holds 24 days of milliseconds.
        m_deadline.start(std::chrono::seconds(std::clamp(m_request.timeoutSeconds, 0, 2'000'000)));

    if (connectToApprover()) {
        qCDebug(logApproval) << "asking the approver a question of kind" << nameOf(m_request.kind);
        const Json message{{"request", toJson(m_request)}, {"millisecondsLeft", m_deadline.remainingTime()}};
        if (!m_channel->send("request", message))
            return finish({.problem = msg("Approval", "the request is too large to show")});
    } else if (askOnTerminal()) {
        qCDebug(logApproval) << "asking on the terminal a question of kind" << nameOf(m_request.kind);
        return m_reminder.stop();
    } else if (const Result<> coming = bringUpWindow(); coming || m_hadApprover) {
        m_retry.start(100ms); // An approver that left may be restarting.
    } else {
        return finish({.problem = coming.error().message()});
    }
    if (isFirstTry) {
        m_reminder.start();
        remind();
    }
}

bool ApprovalRequester::connectToApprover()
{
    const Result<ApprovalAddress> address = ApprovalAddress::open(m_host);
    if (!address)
        return false;
    auto socket = std::make_unique<QLocalSocket>();
    socket->connectToServer(address->name);
    if (socket->state() == QLocalSocket::ConnectingState) // An approver is there, but its backlog is full.
        m_hadApprover = true;
    if (socket->state() != QLocalSocket::ConnectedState)
        return false;

    m_hadApprover = true;
    m_windowLock.reset();
    m_channel = new ApprovalChannel(socket.release(), this);
    m_channel->onMessage = [this](const QString &type, const Json &message) { receive(type, message); };
    m_channel->onClosed = [this](const Message &problem) {
        m_channel = nullptr;
        if (!problem.isEmpty())
            return finish({.problem = problem});
        setPaused(false);
        m_retry.start(500ms); // Time for an approver that stands by to take over.
    };
    return true;
}

bool ApprovalRequester::askOnTerminal()
{
    if (m_options.mayUseTerminal)
        m_prompt = TerminalPrompt::open();
    if (!m_prompt)
        return false;
    connect(m_prompt.get(), &TerminalPrompt::answered, this, &ApprovalRequester::finish);
    connect(m_prompt.get(), &TerminalPrompt::closed, this, [this] { finish({.decidedBy = DecidedBy::Terminal}); });
    m_prompt->ask(m_request, (m_deadline.remainingTime() + 999) / 1000);
    return true;
}

// Succeeds for as long as a window may still come.
Result<> ApprovalRequester::bringUpWindow()
{
    if (!m_host.hasDisplay())
        return Error{};
    if (m_windowPid != 0) {
        // It may have handed over to a window that was open already, so its end leaves a moment more.
        if (::kill(static_cast<pid_t>(m_windowPid), 0) != 0)
            m_windowDue = std::min(m_windowDue, QDeadlineTimer(2s));
        if (!m_windowDue.hasExpired())
            return {};
        m_windowLock.reset();
        return Error{msg("Approval", "Cordon’s window did not open")};
    }
    if (!QFileInfo(m_options.windowProgram).isExecutable())
        return Error{msg("Approval", "%1 is not installed").arg(m_options.windowProgram)};
    if (const Result<ApprovalAddress> address = ApprovalAddress::open(m_host); !address)
        return address.error();
    Result<UniqueFd> lock = lockFile(approvalFolder(m_host) + "/window.lock", LockMode::Exclusive, 0);
    if (!lock)
        return {};
    const Result<qint64> pid = startDetached(m_options.windowProgram, {"--approver"}, m_host.environment);
    if (!pid)
        return pid.error();
    m_windowLock = std::move(*lock);
    qCDebug(logApproval) << "started the window as process" << *pid;
    m_windowPid = *pid;
    m_windowDue = QDeadlineTimer(45s);
    return {};
}

void ApprovalRequester::receive(const QString &type, const Json &message)
{
    if (type == "pause" || type == "resume")
        return setPaused(type == "pause");
    const ApprovalAnswer answer = answerFromJson(memberAt(message, "answer"));
    const Result<> checked = checkAnswer(m_request, answer);
    finish(checked ? answer : ApprovalAnswer{.problem = checked.error().message()});
}

void ApprovalRequester::setPaused(bool paused)
{
    if (paused && !m_pausedWith && !m_request.hasFixedDeadline) {
        m_pausedWith = std::max(m_deadline.remainingTime(), 0);
        m_deadline.start(1h); // A pause that someone forgot must not hold an agent for ever.
    } else if (!paused && m_pausedWith) {
        m_deadline.start(*std::exchange(m_pausedWith, std::nullopt));
    }
}

void ApprovalRequester::remind()
{
    if (m_pausedWith) {
        emit notice(msg("Approval", "Still waiting: a person is looking at this request."));
        return;
    }
    const Message waiting = m_request.traits().waiting(m_request);
    emit notice(waiting.count((m_deadline.remainingTime() + 999) / 1000));
}

void ApprovalRequester::finish(const ApprovalAnswer &answer)
{
    qCDebug(logApproval) << "the answer is" << nameOf(answer.scope) << "by" << nameOf(answer.decidedBy);
    cancel();
    const bool isSilence = answer.decidedBy == DecidedBy::Nobody || answer.decidedBy == DecidedBy::Timeout;
    emit answered(isSilence && m_options.deputy ? m_options.deputy->afterSilence(m_request, answer) : answer);
}

ApprovalAnswer askAndKeep(const Host &host, const Session &session, const ApprovalRequest &request,
                          const AskOptions &options, const std::function<void(const Message &)> &notify)
{
    ApprovalRequester requester(host, request, options);
    QObject::connect(&requester, &ApprovalRequester::notice, notify);
    requester.start();
    ApprovalAnswer answer = waitFor(requester, &ApprovalRequester::answered);
    if (const Result<> kept = applyAnswer(host, session, request, answer); !kept)
        notify(kept.error().message());
    return answer;
}

} // namespace cordon

#include "core/approval/denials.h"
#include "moc_requester.cpp"
