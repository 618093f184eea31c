#include "core/workspace/undo_limits.h"

#include "core/settings/keys.h"
#include "core/workspace/context.h"

namespace cordon {

UndoSettings undoLimitsOf(const Host &host)
{
    if (const Result<Context> context = loadContext(host, {}))
        return context->settings.undo;
    return {findSettingKey(u"undo.maxGigabytes")->maximum, findSettingKey(u"undo.days")->maximum};
}

} // namespace cordon
