#include "core/guard/judge/judge.h"

#include "core/guard/judge/protocol.h"

#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTimer>
#include <algorithm>

namespace cordon {

/// The attempts for one question, under one deadline.
class Judge::Exchange : public QObject {
public:
    Exchange(Judge &owner, judge::Call call) : m_owner(owner), m_call(std::move(call))
    {
        if (judge::isLoopback(m_call.request.url()))
            m_network.setProxy(QNetworkProxy::NoProxy);
        const int seconds = std::clamp(owner.m_settings.timeoutSeconds, 1, 86'400);
        m_deadline.setSingleShot(true);
        m_deadline.callOnTimeout(this, [this, seconds] {
            m_owner.deliver(
                judge::noVerdict(plural("Judge", "The judge did not answer within %n second(s).").count(seconds)));
        });
        m_deadline.start(std::chrono::seconds(seconds));
        send();
    }

    ~Exchange() override
    {
        if (m_reply)
            m_reply->disconnect(this);
    }

private:
    static constexpr qint64 maxReplyBytes = 512LL * 1024;

    void send()
    {
        m_reply = m_network.post(m_call.request, m_call.body); // The manager owns it.
        m_reply->setReadBufferSize(2 * maxReplyBytes);
        connect(m_reply, &QNetworkReply::readyRead, this, [this] {
            if (m_reply->bytesAvailable() > maxReplyBytes)
                m_owner.deliver(judge::noVerdict(
                    msg("Judge", "The judge's reply is larger than %1 KiB.").arg(maxReplyBytes / 1024)));
        });
        connect(m_reply, &QNetworkReply::finished, this, [this] { conclude(); });
    }

    void conclude()
    {
        const QByteArray body = m_reply->read(maxReplyBytes);
        if (judge::adaptCall(m_call, *m_reply, body))
            return send();
        const std::optional<qint64> delay = judge::retryDelay(*m_reply, body, m_retries++);
        if (delay && *delay < m_deadline.remainingTime())
            QTimer::singleShot(std::chrono::milliseconds(*delay), this, [this] { send(); });
        else
            m_owner.deliver(judge::readAnswer(m_call, *m_reply, body));
    }

    Judge &m_owner;
    judge::Call m_call;
    QNetworkAccessManager m_network;
    QTimer m_deadline;
    QNetworkReply *m_reply = nullptr;
    int m_retries = 0;
};

Judge::Judge(JudgeSettings settings, const Host &host, QObject *parent)
    : QObject(parent), m_settings(std::move(settings)), m_environment(host.environment)
{
}

Judge::~Judge() = default;

void Judge::ask(const JudgePrompt &prompt, const JudgeQuestion &question)
{
    cancel();
    if (Result<judge::Call> call = judge::prepareCall(m_settings, m_environment, prompt, question))
        m_exchange = std::make_unique<Exchange>(*this, std::move(*call));
    else
        deliver(judge::noVerdict(call.error().message()));
}

void Judge::cancel()
{
    ++m_question;
    m_exchange.reset();
}

// Queued, so that the receiver may destroy the judge while no signal of the network's is on the stack.
void Judge::deliver(const JudgeAnswer &answer)
{
    const auto finish = [this, answer, question = m_question] {
        if (question != m_question)
            return;
        cancel();
        emit finished(answer);
    };
    QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
}

} // namespace cordon
