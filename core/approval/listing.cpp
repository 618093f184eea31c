#include "core/approval/listing.h"

#include "core/approval/channel.h"
#include "core/approval/wording.h"
#include "core/base/json.h"

#include <QEventLoop>
#include <QLocalSocket>

namespace cordon {
namespace {

std::optional<WaitingRequest> waitingFromJson(const Json &message)
{
    const std::optional<ApprovalRequest> question = requestFromJson(memberAt(message, "request"));
    if (!question)
        return std::nullopt;
    const std::chrono::milliseconds left(integerAt(message, "millisecondsLeft"));
    return WaitingRequest{static_cast<quint64>(integerAt(message, "id")), *question, QDeadlineTimer(left),
                          boolAt(message, "paused") ? std::optional(left) : std::nullopt};
}

} // namespace

Result<QueueListing> listWaitingQuestions(const Host &host)
{
    const Result<ApprovalAddress> address = ApprovalAddress::open(host);
    if (!address)
        return address.error();
    const auto failure = [&](const Message &why) {
        return Error{msg("Approval", "Cannot list the waiting questions: %1").arg(why), approvalFolder(host)};
    };
    auto socket = std::make_unique<QLocalSocket>();
    socket->connectToServer(address->name);
    if (socket->state() != QLocalSocket::ConnectedState && !socket->waitForConnected(5000)) {
        if (socket->error() == QLocalSocket::ServerNotFoundError ||
            socket->error() == QLocalSocket::ConnectionRefusedError)
            return QueueListing();
        return failure(Message::verbatim(socket->errorString()));
    }

    QueueListing listing;
    Message problem = msg("Approval", "the approver does not reply");
    const Message otherVersion = msg("Approval", "the approver is another version of Cordon; restart it");
    QEventLoop loop;
    auto *channel = new ApprovalChannel(socket.release(), &loop);
    const auto end = [&](const Message &why) {
        problem = why;
        channel->dismiss();
        loop.quit();
    };
    channel->onClosed = [&](const Message &why) {
        end(why.isEmpty() ? msg("Approval", "the approver has ended, or is another version of Cordon") : why);
    };
    channel->onMessage = [&](const QString &type, const Json &message) {
        if (type == "listed") {
            listing.approver = stringAt(message, "approver");
            end({});
        } else if (const std::optional<WaitingRequest> waiting = waitingFromJson(message)) {
            listing.waiting << *waiting;
        } else {
            end(otherVersion);
        }
    };
    channel->send("list", {});
    QTimer::singleShot(std::chrono::seconds(10), &loop, &QEventLoop::quit); // The approver may be suspended.
    loop.exec();
    if (!problem.isEmpty())
        return failure(problem);
    return listing;
}

Json toJson(const WaitingRequest &waiting)
{
    const ApprovalRequest &question = waiting.request;
    Json answers = Json::array();
    Json keeps = Json::object();
    for (const AnswerScope scope : question.answers()) {
        answers.push_back(nameOf(scope));
        if (isKept(scope))
            keeps[nameOf(scope).toStdString()] = question.rulesFor(scope);
    }
    return {{"id", waiting.id},
            {"kind", nameOf(question.kind)},
            {"summary", summaryOf(question).english()},
            {"command", question.command},
            {"agent", question.agent},
            {"session", question.session},
            {"workspace", question.workspace},
            {"answers", answers},
            {"keeps", keeps},
            {"folder", question.folder},
            {"env", question.assignments},
            {"sandboxed", question.sandboxed},
            {"secondsLeft", waiting.secondsLeft()}};
}

} // namespace cordon
