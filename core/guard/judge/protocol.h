#pragma once

#include "core/guard/judge/judge.h"

#include <QNetworkRequest>

class QNetworkReply;

/// What is sent to an OpenAI-compatible or an Anthropic server, and what its replies mean.
namespace cordon::judge {

struct Call {
    JudgeProvider provider = JudgeProvider::OpenAi;
    QNetworkRequest request;
    QByteArray body;
    QString key;
};

/// Fails, before anything is sent, on incomplete settings and on a question that is too long.
[[nodiscard]] Result<Call> prepareCall(const JudgeSettings &settings, const QProcessEnvironment &environment,
                                       const JudgePrompt &prompt, const JudgeQuestion &question);

/// Changes the call if the server has turned down a parameter that the judge can spell differently or do without.
/// Each change is made only once, so repeating this comes to an end.
[[nodiscard]] bool adaptCall(Call &call, const QNetworkReply &reply, const QByteArray &body);

[[nodiscard]] JudgeAnswer noVerdict(const Message &cause);
[[nodiscard]] JudgeAnswer readAnswer(const Call &call, const QNetworkReply &reply, const QByteArray &body);

/// The server's words about a request that it found invalid. Empty after any other reply.
[[nodiscard]] QString complaintIn(const QNetworkReply &reply, const QByteArray &body);

/// Milliseconds to wait before another attempt, or nothing if trying again would not help.
[[nodiscard]] std::optional<qint64> retryDelay(const QNetworkReply &reply, const QByteArray &body, int retriesSoFar);

[[nodiscard]] bool isLoopback(const QUrl &url);

} // namespace cordon::judge
