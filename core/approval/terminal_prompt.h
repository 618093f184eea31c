#pragma once

#include "core/approval/question.h"
#include "core/base/unique_fd.h"

#include <QSocketNotifier>
#include <QTimer>
#include <memory>

namespace cordon {

/// Asks about one request at a time on the controlling terminal. Standard input belongs to the command, and whoever
/// starts a run can fill it, so it is never read.
class TerminalPrompt : public QObject {
    Q_OBJECT

public:
    /// Null unless this process is in the foreground of a terminal.
    [[nodiscard]] static std::unique_ptr<TerminalPrompt> open();
    explicit TerminalPrompt(UniqueFd terminal);

    /// Whatever is typed before the choices appear is discarded.
    void ask(const ApprovalRequest &request, int secondsLeft);
    /// Ends the open question, if there is one, and says `why`.
    void withdraw(const Message &why);
    /// Ends the open question and stops reading, so that the command gets what is typed from now on.
    void release();
    void say(const Message &line);

signals:
    /// The answer has passed checkAnswer().
    void answered(const cordon::ApprovalAnswer &answer);
    /// Ctrl-D, or the terminal is gone.
    void closed();

private:
    enum class Step { Idle, Showing, Choosing, Editing };

    void print(const QString &text);
    void offerChoices();
    void offerRule();
    void read();
    void choose(const QString &line);
    void editRule(const QString &line);
    void conclude(ApprovalAnswer answer);

    UniqueFd m_terminal;
    QSocketNotifier m_notifier;
    QTimer m_pause;
    QByteArray m_typed;
    Step m_step = Step::Idle;
    ApprovalRequest m_request;
    ApprovalAnswer m_draft; ///< The answer whose rules are being edited, with those that are done.
};

} // namespace cordon
