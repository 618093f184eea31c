#include "core/process/outcome.h"

#include "core/base/json.h"
#include "core/process/violation_quota.h"

namespace cordon {

void RunOutcome::rankViolations()
{
    ViolationQuota quota(100);
    QList<Violation> findings;
    QList<Violation> refusals;
    for (const Violation &violation : std::as_const(violations)) {
        if (quota.admits(violation.kind))
            (isRefusal(violation.kind) ? refusals : findings) << violation;
    }
    violations = findings + refusals;
}

QList<Message> RunOutcome::notices() const
{
    QList<Message> all;
    if (!message.isEmpty())
        all << message;
    ViolationQuota shown(6);
    qsizetype more = 0;
    for (const Violation &violation : violations) {
        if (!shown.admits(violation.kind)) {
            ++more;
            continue;
        }
        const QList<Message> lines = violation.lines();
        for (const Message &line : lines)
            all << (&line == &lines.first() ? line : Message("Cli", "  %1").arg(line));
    }
    if (more > 0)
        all << plural("Cli", "%n more finding(s): see “cordon audit list --event violation”.").count(more);
    if (leftBehind == LeftBehind::Kept) {
        all << msg("Run", "Processes of this command keep running in the session. Their further output goes to “cordon "
                          "logs %1”.")
                   .arg(run);
    }
    return all;
}

int RunOutcome::status() const
{
    switch (kind) {
    case Kind::Exited:
        return code;
    case Kind::Signalled:
        return 128 + code;
    case Kind::TimedOut:
        return StatusTimedOut;
    case Kind::Refused:
        return StatusRefused;
    case Kind::NotFound:
        return StatusNotFound;
    case Kind::Failed:
        break;
    }
    return StatusFailed;
}

QString RunOutcome::kindName() const
{
    return nameOf(kind);
}

Json RunOutcome::toJson() const
{
    Json blocks = Json::array();
    for (const Violation &violation : violations)
        blocks.push_back(violation.toJson());
    return {{"v", 1},
            {"run", run},
            {"session", session},
            {"workspace", workspace},
            {"outcome", kindName()},
            {"status", status()},
            {"sandboxed", sandboxed},
            {"survivors", leftBehind == LeftBehind::Kept},
            {"message", message.english()},
            {"violations", blocks}};
}

} // namespace cordon
