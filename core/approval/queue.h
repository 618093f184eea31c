#pragma once

#include "core/approval/question.h"

#include <QDeadlineTimer>
#include <QHash>
#include <QTimer>
#include <memory>

namespace cordon {

class ApprovalChannel;

struct WaitingRequest {
    quint64 id = 0; ///< Never reused by a queue.
    ApprovalRequest request;
    QDeadlineTimer deadline;
    std::optional<std::chrono::milliseconds> pausedWith; ///< The time that was left when the countdown was paused.

    [[nodiscard]] qint64 millisecondsLeft() const;
    [[nodiscard]] int secondsLeft() const;
};

/// The approver's side: the requests of all sessions that wait for a person, oldest first.
class ApprovalQueue : public QObject {
    Q_OBJECT

public:
    enum class Outcome { Answered, Settled, TimedOut, Withdrawn };
    Q_ENUM(Outcome)

    /// `decider` is Window, Terminal or Program.
    ApprovalQueue(Host host, DecidedBy decider, QObject *parent = nullptr);
    ~ApprovalQueue() override;

    /// Takes the socket. If another approver holds it, this succeeds too, and takes over when that one ends.
    Result<> start();
    [[nodiscard]] bool isListening() const { return m_listener != nullptr; }

    [[nodiscard]] const QList<WaitingRequest> &waiting() const { return m_waiting; }
    /// Null once the request has left the queue. The pointer lasts until the queue next changes.
    [[nodiscard]] const WaitingRequest *find(quint64 id) const;

    /// Sends the answer, which the waiting run applies, and settles the other requests that it decides. Fails, and
    /// leaves the request waiting, if checkAnswer() does.
    Result<> answer(quint64 id, ApprovalAnswer answer);
    /// Stops or resumes a request's countdown, here and in its run. A pause ends with this queue. A fixed deadline
    /// cannot be paused.
    void setPaused(quint64 id, bool paused);

signals:
    void listening();
    /// Taking over from another approver failed. The queue has stopped trying.
    void failed(const cordon::Error &error);
    void added(quint64 id);
    void removed(quint64 id, cordon::ApprovalQueue::Outcome outcome);
    /// After added() or removed(), and when a countdown is paused or resumed.
    void changed();

private:
    struct Listener;

    Result<> listen();
    void accept();
    void receive(quint64 id, const QString &type, const nlohmann::json &message);
    void sendList(ApprovalChannel &channel) const;
    void remove(const QList<quint64> &ids, Outcome first, Outcome others);
    void expire();

    Host m_host;
    DecidedBy m_decider;
    std::unique_ptr<Listener> m_listener;
    QTimer m_takeOver;
    QTimer m_expiry;
    QList<WaitingRequest> m_waiting;
    QHash<quint64, ApprovalChannel *> m_channels;
    quint64 m_lastId = 0;
};

} // namespace cordon
