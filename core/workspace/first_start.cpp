#include "core/workspace/first_start.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/sandbox/backend.h"

namespace cordon {

void assumeNoUndo(Context &context)
{
    GuardSettings &guard = context.settings.guard;
    if (guard.mode != GuardMode::Off || !guard.offNeedsUndo)
        return;
    // A mode from --settings or from the administrator does not rest on the user's condition.
    const Layer modeLayer = context.origins.value("guard.mode").layer;
    if (modeLayer > Layer::Project && modeLayer > context.origins.value("guard.off_needs_undo").layer)
        return;
    guard.mode = GuardMode::On;
    context.awaitsUndo = true;
}

Result<Context> withUndoChecked(Result<Context> context, const Backend &backend)
{
    if (!context)
        return context;
    assumeNoUndo(*context);
    const SandboxSettings &sandbox = context->settings.sandbox;
    if (context->awaitsUndo && sandbox.enabled && backend.checkGate(context->host, sandbox, context->workspace) &&
        (!sandbox.isOptional() || backend.probe(context->host, sandbox, context->workspace))) {
        context->settings.guard.mode = GuardMode::Off;
        context->awaitsUndo = false;
    }
    return context;
}

Message takeFirstStartNotice(const Context &context)
{
    const Settings &settings = context.settings;
    const QString mark = context.host.dataFolder + "/first-start-explained";
    const bool restsOnUndo =
        settings.guard.offNeedsUndo && (context.awaitsUndo || settings.guard.mode == GuardMode::Off);
    if (!restsOnUndo || !settings.sandbox.enabled || pathExists(mark))
        return {};
    std::ignore = saveFile(mark, "1\n"); // Without the mark, the notice only comes again.
    if (context.awaitsUndo) {
        return msg(
            "Context",
            "You start in the preset “protected”, because changes cannot be undone on this system: commands run in the sandbox, and you decide on those that no rule covers. To be asked less, run “cordon config preset isolated”.");
    }
    return msg(
        "Context",
        "You start in the preset “isolated”: commands run in the sandbox with no question, and “cordon undo” takes back their changes. Publishing, deploying and changing databases still ask. To decide on every command that no rule covers, run “cordon config preset protected”.");
}

} // namespace cordon
