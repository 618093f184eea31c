#pragma once

#include "core/approval/question.h"
#include "core/base/unique_fd.h"

#include <QDeadlineTimer>
#include <QTimer>
#include <functional>
#include <memory>

namespace cordon {

class ApprovalChannel;
class Deputy;
class TerminalPrompt;

struct AskOptions {
    /// With no approver listening, ask on the controlling terminal. Never for a run that a hook or the MCP server
    /// started, nor while a command has the terminal.
    bool mayUseTerminal = false;
    /// Started with `--approver` if there is a display and no approver. Empty: `cordon-center` beside this program.
    QString windowProgram;
    Deputy *deputy = nullptr; ///< It must outlive the question.
};

/// Puts one request to a person and waits, in the event loop, for the answer. Destroying it withdraws the request.
class ApprovalRequester : public QObject {
    Q_OBJECT

public:
    ApprovalRequester(Host host, ApprovalRequest request, AskOptions options = {}, QObject *parent = nullptr);
    ~ApprovalRequester() override;

    /// No signal comes before this has returned.
    void start();
    /// Withdraws the request. No signal follows.
    void cancel();
    [[nodiscard]] const ApprovalRequest &request() const { return m_request; }

signals:
    /// For standard error: that the run waits, at once and then now and again.
    void notice(const cordon::Message &message);
    /// Comes once. It has passed checkAnswer(); hand it to applyAnswer(). Use deleteLater() from here.
    void answered(const cordon::ApprovalAnswer &answer);

private:
    void findSomeone();
    bool connectToApprover();
    bool askOnTerminal();
    Result<> bringUpWindow();
    void receive(const QString &type, const nlohmann::json &message);
    void setPaused(bool paused);
    void remind();
    void finish(const ApprovalAnswer &answer);

    Host m_host;
    ApprovalRequest m_request;
    AskOptions m_options;
    QTimer m_deadline;
    QTimer m_retry;
    QTimer m_reminder;
    std::optional<int> m_pausedWith; ///< Milliseconds
    ApprovalChannel *m_channel = nullptr;
    std::unique_ptr<TerminalPrompt> m_prompt;
    bool m_hadApprover = false;

    UniqueFd m_windowLock; ///< Held while our window comes up, so that parallel runs start only one.
    qint64 m_windowPid = 0;
    QDeadlineTimer m_windowDue;
};

/// Asks, waits in an event loop of its own, and keeps the answer with applyAnswer(). `notify` gets the lines for
/// standard error.
[[nodiscard]] ApprovalAnswer askAndKeep(const Host &host, const Session &session, const ApprovalRequest &request,
                                        const AskOptions &options, const std::function<void(const Message &)> &notify);

} // namespace cordon
