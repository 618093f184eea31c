#include "app/cli/commands/approvals/watch.h"
#include "app/cli/output.h"
#include "core/approval/listing.h"
#include "core/approval/queue.h"
#include "core/base/json.h"

#include <QEventLoop>
#include <QSocketNotifier>
#include <cerrno>
#include <unistd.h>

namespace cordon::cli {
namespace {

constexpr qsizetype maxAnswerLineBytes = 64 << 10;

void printEvent(const char *type, Json fields = Json::object())
{
    fields["type"] = type;
    printLine(QString::fromUtf8(dumpJson(fields)));
}

// A line that is not well formed leaves its question waiting. An answer that the question does not take refuses it.
Result<> deliverAnswerLine(ApprovalQueue &queue, const QByteArray &line)
{
    const Result<Json> json = parseJson(line);
    if (!json)
        return Error{json.error().cause};
    if (!memberAt(*json, "id").is_number_unsigned() || !memberAt(*json, "answer").is_string())
        return Error{msg("Approval", "An answer is an object with a request’s number as “id” and a word as “answer”.")};
    if (const Json &note = memberAt(*json, "note"); !note.is_null() && !note.is_string())
        return Error{msg("Approval", "“note” must be text.")};
    const auto id = memberAt(*json, "id").get<quint64>();
    const WaitingRequest *waiting = queue.find(id);
    if (!waiting)
        return Error{msg("Approval", "No request with the id %1 is waiting.").arg(QString::number(id))};

    const QString word = stringAt(*json, "answer");
    const QString note = stringAt(*json, "note");
    if (const std::optional<AnswerScope> scope = answerNamed(word); scope && waiting->request.offers(*scope))
        return queue.answer(id, {*scope, waiting->request.rulesFor(*scope), note});
    if (Result<> refused = queue.answer(id, {.note = note}); !refused)
        return refused;
    return Error{msg("Approval", "Request %1 does not offer “%2”, so it was refused.")
                     .arg(QString::number(id))
                     .arg(word.left(60))};
}

// Cuts standard input into lines, and never holds more than one line of the largest size.
class AnswerReader {
public:
    explicit AnswerReader(ApprovalQueue &queue) : m_queue(queue) {}

    // Returns the exit status once the input has ended.
    std::optional<int> readMore()
    {
        char bytes[16 << 10];
        const ssize_t count = ::read(STDIN_FILENO, bytes, sizeof bytes);
        if (count < 0 && (errno == EINTR || errno == EAGAIN))
            return std::nullopt;
        if (count < 0)
            return fail(systemError(msg("Approval", "Cannot read the answers: %1")));
        if (count == 0) {
            endLine();
            return Success;
        }
        const QByteArrayList pieces = QByteArray(bytes, count).split('\n');
        for (qsizetype index = 0; index < pieces.size(); ++index) {
            if (index > 0)
                endLine();
            extendLine(pieces[index]);
        }
        return std::nullopt;
    }

private:
    void extendLine(const QByteArray &piece)
    {
        if (m_isTooLong)
            return;
        m_line += piece;
        m_isTooLong = m_line.size() > maxAnswerLineBytes;
        if (m_isTooLong)
            report(msg("Approval", "A line can have at most %1 bytes.").arg(maxAnswerLineBytes));
    }

    void endLine()
    {
        const QByteArray line = std::exchange(m_line, {}).trimmed();
        if (!std::exchange(m_isTooLong, false) && !line.isEmpty()) {
            if (const Result<> delivered = deliverAnswerLine(m_queue, line); !delivered)
                report(delivered.error().message());
        }
        ++m_lineNumber;
    }

    void report(const Message &problem) const
    {
        printNotice(msg("Approval", "Standard input, line %1: %2").arg(m_lineNumber).arg(problem));
    }

    ApprovalQueue &m_queue;
    QByteArray m_line;
    qint64 m_lineNumber = 1;
    bool m_isTooLong = false;
};

} // namespace

int watchApprovalsAsJson(const Host &host)
{
    ApprovalQueue queue(host, DecidedBy::Program);
    QEventLoop loop;
    QObject::connect(&queue, &ApprovalQueue::listening, &loop, [] { printEvent("ready"); });
    QObject::connect(&queue, &ApprovalQueue::added, &loop,
                     [&](quint64 id) { printEvent("request", toJson(*queue.find(id))); });
    QObject::connect(&queue, &ApprovalQueue::removed, &loop, [](quint64 id, ApprovalQueue::Outcome outcome) {
        if (outcome != ApprovalQueue::Outcome::Answered)
            printEvent("withdrawn", {{"id", id}});
    });

    AnswerReader reader(queue);
    QSocketNotifier input(STDIN_FILENO, QSocketNotifier::Read);
    QObject::connect(&input, &QSocketNotifier::activated, &loop, [&] {
        if (const std::optional<int> status = reader.readMore()) {
            input.setEnabled(false);
            loop.exit(*status);
        }
    });
    return serveQueue(queue, loop);
}

} // namespace cordon::cli
