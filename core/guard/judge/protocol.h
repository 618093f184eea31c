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

[[nodiscard]] JudgeAnswer noVerdict(const Message &cause);
[[nodiscard]] JudgeAnswer readAnswer(const Call &call, const QNetworkReply &reply, const QByteArray &body);

/// Milliseconds to wait before another attempt, or nothing if trying again would not help.
[[nodiscard]] std::optional<qint64> retryDelay(const QNetworkReply &reply, const QByteArray &body, int retriesSoFar);

[[nodiscard]] bool isLoopback(const QUrl &url);

} // namespace cordon::judge
