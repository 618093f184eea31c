#include "app/cli/commands/generate/documents.h"
#include "app/cli/output.h"
#include "core/base/json.h"
#include "core/settings/schema.h"

namespace cordon::cli {
namespace {

int runGenerate(const Invocation &invocation)
{
    const QString what = invocation.positional.size() == 1 ? invocation.word(0) : QString();
    if (what == u"bash")
        printLine(bashCompletion(allCommands()));
    else if (what == u"zsh")
        printLine(zshCompletion(allCommands()));
    else if (what == u"man")
        printLine(manualPage(allCommands()));
    else if (what == u"schema")
        printJson(settingsSchema());
    else
        return usageError("generate", msg("Cli", "Name one of these: %1.").arg("bash, zsh, man, schema"));
    return Success;
}

Command describeGenerate()
{
    return {"generate",
            msg("Cli", "Print shell completion, the man page or the settings' JSON Schema."),
            {"bash|zsh|man|schema"},
            {},
            runGenerate};
}

CORDON_COMMAND(describeGenerate)

} // namespace
} // namespace cordon::cli
