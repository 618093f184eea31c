#include "core/process/outcome.h"

#include "core/base/json.h"

namespace cordon {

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
            {"message", message.english()},
            {"violations", blocks}};
}

} // namespace cordon
