#include "core/base/json.h"
#include "core/guard/judge/protocol.h"

#include <QDateTime>
#include <QNetworkReply>
#include <QRandomGenerator>
#include <algorithm>

namespace cordon::judge {
namespace {

constexpr int maxRetries = 2;
constexpr qsizetype maxQuotedLength = 500;

int statusOf(const QNetworkReply &reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

/// The server's words, fit for a message and the audit log.
QString quoted(const Call &call, QString text)
{
    if (!call.key.isEmpty())
        text.replace(call.key, "[key]");
    return text.size() > maxQuotedLength ? text.left(maxQuotedLength) + u'…' : text;
}

struct Completion {
    QString text;
    QString stopReason;
};

Completion completionOf(JudgeProvider provider, const Json &reply)
{
    if (provider == JudgeProvider::Anthropic) {
        Completion completion{{}, stringAt(reply, "stop_reason")};
        if (const Json &blocks = memberAt(reply, "content"); blocks.is_array()) {
            for (const Json &block : blocks)
                completion.text += stringAt(block, "type") == "text" ? stringAt(block, "text") : QString();
        }
        return completion;
    }
    const Json &choices = memberAt(reply, "choices");
    if (!choices.is_array() || choices.size() != 1)
        return {};
    const Json &message = memberAt(choices[0], "message");
    const bool refused = !stringAt(message, "refusal").isEmpty();
    return {stringAt(message, "content"), refused ? "refusal" : stringAt(choices[0], "finish_reason")};
}

JudgeAnswer verdictOf(const Call &call, const Completion &completion)
{
    const QString &stop = completion.stopReason;
    if (stop == "refusal" || stop == "content_filter")
        return noVerdict(msg("Judge", "The judge declined to answer."));
    if (stop == "length" || stop == "max_tokens" || stop == "model_context_window_exceeded")
        return noVerdict(msg("Judge", "The judge's reply was cut off."));

    const Json object = parseJson(completion.text.toUtf8()).valueOr({});
    // A second "verdict" key would silently replace the first.
    const bool isWhole = (stop == "stop" || stop == "end_turn") && completion.text.count("\"verdict\"") == 1 &&
                         memberAt(object, "reason").is_string();
    for (const Decision decision : {Decision::Allow, Decision::Ask, Decision::Deny}) {
        if (isWhole && stringAt(object, "verdict") == nameOf(decision))
            return {decision, true, Message::verbatim(quoted(call, stringAt(object, "reason")))};
    }
    return noVerdict(msg("Judge", "The judge's reply is not a verdict."));
}

Message refusalOf(const Call &call, int status, const Json &reply)
{
    if (status >= 300 && status < 400)
        return msg("Judge",
                   "The judge's server answered with a redirect, which is not followed. Correct guard.judge.baseUrl.");
    if (status == 401 || status == 403) // Servers quote parts of the key in these.
        return msg("Judge", "The judge's server did not accept the key (HTTP %1).").arg(status);
    const QString detail = stringAt(reply, "error") + stringAt(memberAt(reply, "error"), "message");
    if (detail.isEmpty())
        return msg("Judge", "The judge's server answered with HTTP %1.").arg(status);
    return msg("Judge", "The judge's server answered with HTTP %1: %2").arg(status).arg(quoted(call, detail));
}

std::optional<qint64> requestedDelay(const QNetworkReply &reply)
{
    constexpr double day = 86'400'000;
    for (const auto &[header, unit] : {std::pair{"retry-after-ms", 1}, std::pair{"retry-after", 1000}}) {
        bool isNumber = false;
        if (const double number = reply.rawHeader(header).toDouble(&isNumber); isNumber && number >= 0)
            return static_cast<qint64>(std::min(number * unit, day));
    }
    const QString date = QString::fromLatin1(reply.rawHeader("retry-after")).replace("GMT", "+0000");
    if (const QDateTime time = QDateTime::fromString(date, Qt::RFC2822Date); time.isValid())
        return std::max<qint64>(0, QDateTime::currentDateTimeUtc().msecsTo(time));
    return std::nullopt;
}

bool isTransient(const QNetworkReply &reply, const QByteArray &body)
{
    if (const QByteArray advice = reply.rawHeader("x-should-retry"); advice == "true" || advice == "false")
        return advice == "true";
    const int status = statusOf(reply);
    if (status == 429)
        return stringAt(memberAt(parseJson(body).valueOr({}), "error"), "code") != "insufficient_quota";
    return status == 408 || status == 409 || status >= 500 || reply.error() == QNetworkReply::RemoteHostClosedError ||
           reply.error() == QNetworkReply::TemporaryNetworkFailureError;
}

} // namespace

JudgeAnswer noVerdict(const Message &cause)
{
    return {Decision::Ask, false, cause};
}

JudgeAnswer readAnswer(const Call &call, const QNetworkReply &reply, const QByteArray &body)
{
    const int status = statusOf(reply);
    const Json json = parseJson(body).valueOr({});
    if (status != 0 && status != 200)
        return noVerdict(refusalOf(call, status, json));
    if (reply.error() != QNetworkReply::NoError)
        return noVerdict(msg("Judge", "The connection to the judge at %1 failed: %2")
                             .arg(call.request.url().host())
                             .arg(quoted(call, reply.errorString())));
    return verdictOf(call, completionOf(call.provider, json));
}

std::optional<qint64> retryDelay(const QNetworkReply &reply, const QByteArray &body, int retriesSoFar)
{
    if (retriesSoFar >= maxRetries || reply.error() == QNetworkReply::NoError || !isTransient(reply, body))
        return std::nullopt;
    const int backoff = 500 << retriesSoFar;
    return requestedDelay(reply).value_or(backoff - QRandomGenerator::global()->bounded(backoff / 4));
}

} // namespace cordon::judge
