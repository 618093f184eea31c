#include "core/run/direct_request.h"

#include "core/base/host.h"
#include "core/base/json.h"

namespace cordon {

QByteArray DirectRequest::serialized() const
{
    return dumpJson({{"v", 1},
                     {"command", command},
                     {"workspace", workspace},
                     {"agent", agent},
                     {"report", reportFile},
                     {"language", language}});
}

Result<DirectRequest> DirectRequest::parse(QByteArrayView bytes)
{
    const Result<Json> json = parseJson(bytes);
    if (!json || integerAt(*json, "v") != 1)
        return Error{msg("Run", "The window’s request was not understood. Restart the control center.")};
    return DirectRequest{stringAt(*json, "command"), stringAt(*json, "workspace"), stringAt(*json, "agent"),
                         stringAt(*json, "report"), stringAt(*json, "language")};
}

QString directProgram()
{
    return siblingProgram("cordon-direct");
}

} // namespace cordon
