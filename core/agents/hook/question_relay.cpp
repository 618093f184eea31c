#include "core/agents/hook/question_relay.h"

#include "core/approval/wording.h"
#include "core/audit/log.h"
#include "core/base/files.h"
#include "core/base/json.h"

#include <QFile>
#include <algorithm>

namespace cordon::agents {
namespace {

constexpr int relayVersion = 1;
constexpr qint64 maxRelayBytes = 16 << 20;
// A prompt that lists more would not be read.
constexpr qsizetype maxOpenQuestions = 8;

QString relayFile(const Session &session, const char *kind, const QString &id)
{
    return session.folder() + "/questions/" + kind + u'-' + sessionFileName(id) + ".json";
}

QString ticketFile(const Session &session, const Ticket &ticket)
{
    return relayFile(session, ticket.kind == Ticket::Kind::Approved ? "approved" : "answered", ticket.id);
}

Result<> saveRelayed(const QString &file, const QString &command, const QList<AnsweredQuestion> &answers)
{
    Json items = Json::array();
    for (const auto &[question, answer] : answers)
        items.push_back({{"question", toJson(question)}, {"answer", toJson(answer)}});
    return saveFile(file, dumpJson({{"v", relayVersion}, {"command", sha256(command.toUtf8())}, {"items", items}}));
}

Result<QList<AnsweredQuestion>> readRelayed(const QString &file, const QString &command, const Error &missing)
{
    const Result<std::optional<QByteArray>> content = readFileIfPresent(file, maxRelayBytes);
    if (!content)
        return content.error();
    const Json stored = parseJson(content->value_or("")).valueOr(nullptr);
    if (integerAt(stored, "v") != relayVersion || stringAt(stored, "command") != sha256(command.toUtf8()))
        return missing;
    QList<AnsweredQuestion> answers;
    for (const Json &item : memberAt(stored, "items")) {
        const std::optional<ApprovalRequest> question = requestFromJson(memberAt(item, "question"));
        const std::optional<ApprovalAnswer> answer = storedAnswerFromJson(memberAt(item, "answer"));
        if (!question || !answer)
            return missing;
        answers << AnsweredQuestion{*question, *answer};
    }
    return answers;
}

Error invalidTicket()
{
    return {msg("Hook", "The answer that this run names is used up, or was given for another command.")};
}

} // namespace

Result<Ticket> issueTicket(const Session &session, Ticket::Kind kind, const QString &command,
                           const QList<AnsweredQuestion> &answers)
{
    const Ticket ticket{kind, newRunId() + newRunId()};
    const Result<> saved = saveRelayed(ticketFile(session, ticket), command, answers);
    return saved ? Result<Ticket>(ticket) : saved.error();
}

Result<QList<AnsweredQuestion>> readTicket(const Session &session, const Ticket &ticket, const QString &command)
{
    return readRelayed(ticketFile(session, ticket), command, invalidTicket());
}

Result<QString> parkQuestions(const Session &session, const QList<ApprovalRequest> &questions)
{
    QList<AnsweredQuestion> unanswered;
    for (const ApprovalRequest &question : questions)
        unanswered << AnsweredQuestion{question, {}};
    const QString id = newRunId();
    const Result<> saved = saveRelayed(relayFile(session, "open", id), {}, unanswered);
    return saved ? Result<QString>(id) : saved.error();
}

Result<QList<ApprovalRequest>> parkedQuestions(const Session &session, const QString &id)
{
    const Result<QList<AnsweredQuestion>> parked = readRelayed(
        relayFile(session, "open", id), {}, {msg("Hook", "This session has no open question “%1”.").arg(id)});
    if (!parked)
        return parked.error();
    QList<ApprovalRequest> questions;
    for (const AnsweredQuestion &item : *parked)
        questions << item.question;
    return questions;
}

bool isSameQuestion(const ApprovalRequest &one, const ApprovalRequest &other)
{
    const auto subjectOf = [](const ApprovalRequest &question) {
        return std::tuple(question.kind, question.host, question.port, question.path, question.act.english(),
                          question.risk.english());
    };
    const auto startOf = [](const ApprovalRequest &question) {
        return std::tie(question.command, question.assignments, question.folder, question.sandboxed);
    };
    return subjectOf(one) == subjectOf(other) && (!one.traits().decidesStart || startOf(one) == startOf(other));
}

ApprovalAnswer yesAtPrompt(const ApprovalRequest &question)
{
    const bool lasts = question.traits().keepsPlainYes(question) && question.offers(AnswerScope::Session);
    const AnswerScope scope = lasts ? AnswerScope::Session : AnswerScope::Once;
    return {.scope = scope, .rules = question.rulesFor(scope), .decidedBy = DecidedBy::Agent};
}

QString promptText(const QList<ApprovalRequest> &questions)
{
    QStringList lines;
    for (const ApprovalRequest &question : questions) {
        QStringList sentences{msg("Hook", "Cordon asks: %1").arg(summaryOf(question)).text()};
        for (const QuestionedSegment &segment : question.segments)
            sentences << segment.reason.text();
        sentences << question.judgeReason.text();
        if (isKept(yesAtPrompt(question).scope))
            sentences << msg("Hook", "A yes holds for this session.").text();
        sentences.removeAll(QString());
        sentences.removeDuplicates();
        lines << sentences.join(u' ');
    }
    return lines.join(u'\n');
}

Result<> QuestionRelay::redeem(const Session &session, const Ticket &ticket, const QString &command)
{
    const Result<QList<AnsweredQuestion>> answers = readTicket(session, ticket, command);
    if (!answers)
        return answers.error();
    if (!QFile::remove(ticketFile(session, ticket))) // Of two runs that have read it, only one gets past this.
        return invalidTicket();
    const std::scoped_lock lock(m_mutex);
    m_unused = *answers;
    return {};
}

std::optional<ApprovalAnswer> QuestionRelay::beforeAsking(ApprovalRequest &question)
{
    const std::scoped_lock lock(m_mutex);
    for (qsizetype index = 0; index < m_unused.size(); ++index) {
        if (!isSameQuestion(m_unused[index].question, question) || !question.offers(m_unused[index].answer.scope))
            continue;
        const ApprovalAnswer answer = m_unused.takeAt(index).answer;
        if (answer.scope == AnswerScope::Once)
            m_allowedOnce << question;
        return answer;
    }
    return std::nullopt;
}

ApprovalAnswer QuestionRelay::afterSilence(const ApprovalRequest &question, const ApprovalAnswer &silence)
{
    const std::scoped_lock lock(m_mutex);
    const auto isIt = [&](const ApprovalRequest &known) { return isSameQuestion(known, question); };
    if (m_unanswered.size() < maxOpenQuestions && std::ranges::none_of(m_unanswered, isIt))
        m_unanswered << question;
    return silence;
}

QList<ApprovalRequest> QuestionRelay::openQuestions() const
{
    const std::scoped_lock lock(m_mutex);
    return m_unanswered.isEmpty() ? m_unanswered : m_allowedOnce + m_unanswered;
}

} // namespace cordon::agents
