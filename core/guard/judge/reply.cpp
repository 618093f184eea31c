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

/// As quoted(). In an error, servers also quote the two ends of a key.
QString quotedError(const Call &call, const QString &text)
{
    QStringList words = text.split(u' ');
    for (QString &word : words) {
        if (call.key.size() >= 12 && (word.contains(call.key.left(8)) || word.contains(call.key.right(4))))
            word = "[key]";
    }
    return quoted(call, words.join(u' '));
}

/// Null if the reply has no error. Google's is in a list, and OpenRouter's may come with HTTP 200.
Json errorIn(const Json &reply)
{
    const Json &object = reply.is_array() && reply.size() == 1 ? reply[0] : reply;
    const Json &choices = memberAt(object, "choices");
    const bool isInChoice = memberAt(object, "error").is_null() && choices.is_array() && !choices.empty();
    return memberAt(isInChoice ? choices[0] : object, "error");
}

QString detailIn(const Json &reply)
{
    const Json error = errorIn(reply);
    for (const Json *detail :
         {&memberAt(error, "message"), &error, &memberAt(reply, "message"), &memberAt(reply, "detail")}) {
        if (!detail->is_null())
            return detail->is_string() ? detail->get<QString>() : QString::fromUtf8(dumpJson(*detail));
    }
    return {};
}

/// The status that an error stands for, if it came with HTTP 200 and names one.
int effectiveStatusOf(const QNetworkReply &reply, const Json &body)
{
    const qint64 code = integerAt(errorIn(body), "code");
    return statusOf(reply) == 200 && code >= 400 && code < 600 ? static_cast<int>(code) : statusOf(reply);
}

struct Completion {
    QString text;
    QString stopReason;
};

/// Content is a text or a list of parts, among which thinking has a type of its own.
QString textOfContent(const Json &content)
{
    if (!content.is_array())
        return content.is_string() ? content.get<QString>() : QString();
    QString text;
    for (const Json &part : content)
        text += stringAt(part, "type") == u"text" ? stringAt(part, "text") : QString();
    return text;
}

std::optional<Completion> completionOf(JudgeProvider provider, const Json &reply)
{
    if (provider == JudgeProvider::Anthropic) {
        if (!reply.contains("content"))
            return std::nullopt;
        return Completion{textOfContent(memberAt(reply, "content")), stringAt(reply, "stop_reason")};
    }
    const Json &choices = memberAt(reply, "choices");
    if (!choices.is_array() || choices.size() != 1)
        return std::nullopt;
    const Json &message = memberAt(choices[0], "message");
    const bool refused = !stringAt(message, "refusal").isEmpty();
    return Completion{textOfContent(memberAt(message, "content")),
                      refused ? "refusal" : stringAt(choices[0], "finish_reason")};
}

/// Takes off one leading block of thinking, and one code fence around all the rest. Thinking may quote the command, so
/// a text with two ends of that block is left as it is, and is then no verdict.
QString withoutWrapping(QString text)
{
    const QString end = "</think>";
    text = text.trimmed();
    if (text.startsWith(u"<think>") && text.count(end) == 1)
        text = text.section(end, 1).trimmed();
    for (const QStringView fence : {u"```json", u"```"}) {
        if (text.startsWith(fence, Qt::CaseInsensitive) && text.mid(fence.size()).endsWith(u"```"))
            return text.mid(fence.size()).chopped(3).trimmed();
    }
    return text;
}

/// A second one would silently replace the first. The text is valid JSON.
int countVerdictKeys(const QByteArray &text)
{
    int count = 0;
    const auto countKey = [&](int, Json::parse_event_t event, const Json &name) {
        if (event == Json::parse_event_t::key)
            count += name.get<QString>().toLower() == u"verdict" ? 1 : 0;
        return true;
    };
    std::ignore = Json::parse(text.cbegin(), text.cend(), countKey, false);
    return count;
}

JudgeAnswer verdictOf(const Call &call, const Completion &completion)
{
    const QString stop = completion.stopReason.toLower();
    if (stop == u"refusal" || stop == u"content_filter")
        return noVerdict(msg("Judge", "The judge declined to answer."));
    if (QStringList{"length", "max_tokens", "model_length", "model_context_window_exceeded"}.contains(stop)) {
        return noVerdict(
            msg("Judge", "The judge's reply was cut off. Raise guard.judge.maxTokens, or lower guard.judge.effort."));
    }
    if (!QStringList{"stop", "end_turn", "eos", "eos_token"}.contains(stop)) {
        return noVerdict(
            msg("Judge", "The judge's reply did not end normally, but with “%1”.").arg(quoted(call, stop)));
    }
    const QString text = withoutWrapping(completion.text);
    if (text.isEmpty())
        return noVerdict(
            msg("Judge", "The judge's reply is empty. If the model only thinks, lower guard.judge.effort."));
    const Json object = parseJson(text.toUtf8()).valueOr({});
    const bool isWhole = memberAt(object, "reason").is_string() && countVerdictKeys(text.toUtf8()) == 1;
    for (const Decision decision : {Decision::Allow, Decision::Ask, Decision::Deny}) {
        if (isWhole && stringAt(object, "verdict").toUtf8().toLower() == nameOf(decision).toUtf8())
            return {decision, true, Message::verbatim(quoted(call, stringAt(object, "reason")))};
    }
    return noVerdict(msg("Judge", "The judge's reply is not a verdict: “%1”").arg(quoted(call, text).left(200)));
}

Message refusalOf(const Call &call, int status, const Json &reply)
{
    if (status >= 300 && status < 400)
        return msg("Judge",
                   "The judge's server answered with a redirect, which is not followed. Correct guard.judge.baseUrl.");
    if (status == 401)
        return msg("Judge", "The judge's server did not accept the key (HTTP %1).").arg(status);
    const QString detail = detailIn(reply);
    if (detail.isEmpty())
        return msg("Judge", "The judge's server answered with HTTP %1.").arg(status);
    return msg("Judge", "The judge's server answered with HTTP %1: %2").arg(status).arg(quotedError(call, detail));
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
    const Json json = parseJson(body).valueOr({});
    const int status = effectiveStatusOf(reply, json);
    if (status == 200 && reply.error() == QNetworkReply::NoError)
        return false;
    if (const QByteArray advice = reply.rawHeader("x-should-retry"); advice == "true" || advice == "false")
        return advice == "true";
    if (status == 429)
        return stringAt(errorIn(json), "code") != "insufficient_quota";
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
    const Json json = parseJson(body).valueOr({});
    const int status = effectiveStatusOf(reply, json);
    if ((status != 0 && status != 200) || !errorIn(json).is_null())
        return noVerdict(refusalOf(call, status, json));
    if (reply.error() != QNetworkReply::NoError)
        return noVerdict(msg("Judge", "The connection to the judge at %1 failed: %2")
                             .arg(call.request.url().host())
                             .arg(quoted(call, reply.errorString())));
    if (const std::optional<Completion> completion = completionOf(call.provider, json))
        return verdictOf(call, *completion);
    return noVerdict(msg("Judge", "The judge's server sent something other than a model's reply. Check "
                                  "guard.judge.provider and guard.judge.baseUrl."));
}

QString complaintIn(const QNetworkReply &reply, const QByteArray &body)
{
    const Json json = parseJson(body).valueOr({});
    const int status = effectiveStatusOf(reply, json);
    return status == 400 || status == 422 ? detailIn(json) + u' ' + stringAt(errorIn(json), "param") : QString();
}

std::optional<qint64> retryDelay(const QNetworkReply &reply, const QByteArray &body, int retriesSoFar)
{
    if (retriesSoFar >= maxRetries || !isTransient(reply, body))
        return std::nullopt;
    const int backoff = 500 << retriesSoFar;
    return requestedDelay(reply).value_or(backoff - QRandomGenerator::global()->bounded(backoff / 4));
}

} // namespace cordon::judge
