#include "core/approval/answers.h"
#include "core/approval/wording.h"
#include "core/base/json.h"
#include "tests/fuzz/targets/target.h"

namespace cordon::fuzz {
namespace {

// The fields of a request and of an answer do not clash, so one object serves as both.
QByteArrayList approvalSeeds()
{
    QByteArrayList seeds;
    for (const QuestionKind kind : allQuestionKinds()) {
        const QStringList rules{kind == QuestionKind::Host ? "*.a.example:443" : "make *"};
        const Message reason = Message("Fuzz", "%n of %1 and %2").count(2).arg(Message("Fuzz", "%1").arg(7)).arg("x");
        Json seed = toJson(ApprovalRequest{.kind = kind,
                                           .command = "cd x && make all",
                                           .assignments = {"A=1"},
                                           .folder = "/project",
                                           .project = "/project",
                                           .host = "www.a.example",
                                           .port = 443,
                                           .segments = {{8, 8, reason}},
                                           .proposedRules = rules,
                                           .proposedDenials = rules,
                                           .rulesFile = "/none/settings.json"});
        seed.update(toJson(ApprovalAnswer{AnswerScope::Session, rules, "note", DecidedBy::Window}));
        seeds << dumpJson(seed);
    }
    return seeds;
}

QString checkApproval(const QByteArray &input)
{
    const Json message = parseJson(input).valueOr(nullptr);
    const ApprovalAnswer answer = answerFromJson(message);
    if (answer.allows() && !QStringList{"once", "session", "project", "always"}.contains(stringAt(message, "scope")))
        return "an answer that was not understood allows";
    const std::optional<ApprovalRequest> request = requestFromJson(message);
    if (!request)
        return {};
    if (requestFromJson(toJson(*request)) != request)
        return "a request changes on its way to the approver";
    for (const QuestionedSegment &segment : request->segments) {
        if (request->textOf(segment).size() != segment.length)
            return "a segment lies outside the command";
        std::ignore = segment.reason.text();
    }
    std::ignore = refusalMessage(*request, answer).text();
    const bool allowsItsLike =
        answer.allows() && checkAnswer(*request, answer) && settles(*request, answer, *request, "/home/u");
    return allowsItsLike && (!isKept(answer.scope) || request->onlyOnce) ? "a single answer allows another request"
                                                                         : QString();
}

} // namespace

Target approvalTarget()
{
    return {"approval", approvalSeeds, checkApproval};
}

} // namespace cordon::fuzz
