#include "app/cli/commands/config/show.h"
#include "app/cli/context.h"
#include "app/cli/output.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/editing/import.h"
#include "core/formats/diff.h"
#include "core/guard/review.h"
#include "core/settings/presets.h"

#include <QDir>
#include <iostream>
#include <unistd.h>

namespace cordon::cli {
namespace {

Danger consentOf(const Invocation &invocation)
{
    return invocation.has("accept-danger") ? Danger::Accept : Danger::Refuse;
}

int refuseDanger(const Preset &preset)
{
    const Message cause = preset.isDanger()
                              ? msg("Config", "“%1” is a danger preset. %2 To choose it anyway, add --accept-danger.")
                              : msg("Config", "“%1” removes the sandbox. %2 To choose it anyway, add --accept-danger.");
    return fail({cause.arg(preset.name).arg(preset.summary)});
}

int showConfig(const Invocation &invocation)
{
    const Result<Context> context = contextFor(invocation);
    if (!context)
        return fail(context.error());
    if (invocation.wantsJson())
        printSettingsJson(*context);
    else
        printSettings(*context);
    return Success;
}

int choosePreset(const Invocation &invocation)
{
    const Preset *preset = findPreset(invocation.word(1));
    if (!preset) {
        QStringList names;
        for (const Preset &known : presets())
            names << known.name;
        return usageError("config", msg("Config", "There is no preset “%1”. The presets are: %2.")
                                        .arg(invocation.word(1))
                                        .arg(names.join(", ")));
    }
    const QString file = invocation.host.userSettingsFile();
    const Result<SettingsChange> change = previewSettings(invocation.host, file, presetEdits(*preset));
    if (!change)
        return fail(change.error());
    if (change->dangerPreset && consentOf(invocation) != Danger::Accept)
        return refuseDanger(*change->dangerPreset);
    if (const Result<> saved = editSettings(invocation.host, file, presetEdits(*preset), consentOf(invocation)); !saved)
        return fail(saved.error());

    const Result<Context> context = contextFor(invocation);
    if (!context) {
        printNotice(context.error().message());
    } else if (const QString inForce = presetName(context->settings); inForce != preset->name) {
        printNotice(msg("Config", "Other settings make it “%1” here. See “cordon config show”.").arg(inForce));
    }
    if (invocation.wantsJson())
        printJson({{"preset", preset->name}, {"file", file}});
    else
        printLine(msg("Config", "Your preset is “%1”. %2").arg(preset->name).arg(preset->summary));
    return Success;
}

int excludeCommand(const Invocation &invocation)
{
    const QString pattern = invocation.word(1).trimmed();
    const QString file = invocation.host.userSettingsFile();
    if (excludesEverything({{pattern}}) && consentOf(invocation) != Danger::Accept) {
        return fail({msg("Config", "“%1” takes every command out of the sandbox. To do it anyway, add --accept-danger.")
                         .arg(pattern)});
    }
    const SettingsEdit edit = SettingsEdit::add("sandbox.excludedCommands", pattern);
    if (const Result<> saved = editSettings(invocation.host, file, {edit}); !saved)
        return fail(saved.error());
    if (const Result<Context> context = contextFor(invocation);
        context && !context->settings.sandbox.allowUnsandboxedCommands)
        printNotice(msg("Config", "Exclusions have no effect while sandbox.allowUnsandboxedCommands is false."));
    if (invocation.wantsJson())
        printJson({{"excluded", pattern}, {"file", file}});
    else
        printLine(
            msg("Config", "“%1” is among the commands that run outside the sandbox, in %2.").arg(pattern).arg(file));
    return Success;
}

void printImportPreview(const QString &file, const SettingsImport &import, const TextDiff &diff)
{
    printLine(diff.hunks.isEmpty() ? msg("Config", "There is nothing to add to %1.").arg(file)
                                   : msg("Config", "Changes to %1, which applies in every workspace:").arg(file));
    for (const QString &line : diff.unified())
        printLine(visible(line.endsWith(u'\r') ? line.chopped(1) : line, Layout::KeepLines));
    if (!import.skipped.isEmpty())
        printLine(msg("Config", "Not carried over:"));
    for (const SettingsWarning &skipped : import.skipped)
        printLine("  " + skipped.message().text());
}

bool isImportConfirmed(const Invocation &invocation)
{
    if (invocation.has("yes"))
        return true;
    if (invocation.wantsJson() || ::isatty(STDIN_FILENO) == 0 || ::isatty(STDOUT_FILENO) == 0)
        return false;
    printLine(msg("Config", "Apply these changes? Type “y” to apply them."));
    std::string line;
    std::getline(std::cin, line);
    const QString answer = QString::fromStdString(line).trimmed().toLower();
    return answer == u"y" || answer == u"yes";
}

int importSettings(const Invocation &invocation)
{
    const Host &host = invocation.host;
    const QString file = host.userSettingsFile();
    const Result<SettingsImport> import = planImport(host, QDir::current().absoluteFilePath(invocation.word(1)));
    if (!import)
        return fail(import.error());
    const Result<SettingsChange> change = previewSettings(host, file, import->edits);
    if (!change)
        return fail(change.error());
    const TextDiff diff = diffTexts(change->before, change->after);
    if (!invocation.wantsJson())
        printImportPreview(file, *import, diff);
    if (change->dangerPreset && consentOf(invocation) != Danger::Accept)
        return refuseDanger(*change->dangerPreset);

    const bool applies = !diff.hunks.isEmpty() && isImportConfirmed(invocation);
    if (const Result<> saved = applies ? editSettings(host, file, import->edits, consentOf(invocation)) : Result<>();
        !saved)
        return fail(saved.error());
    if (invocation.wantsJson()) {
        Json skipped = Json::array();
        for (const SettingsWarning &warning : import->skipped)
            skipped.push_back(warning.toJson());
        printJson({{"file", file},
                   {"applied", applies},
                   {"preset", change->preset},
                   {"diff", diff.unified()},
                   {"skipped", skipped}});
    } else if (applies) {
        printLine(msg("Config", "Imported. Your preset is “%1”.").arg(change->preset));
    } else if (!diff.hunks.isEmpty()) {
        return fail({msg("Config", "Nothing was changed. To apply this without a question, add --yes.")});
    }
    return Success;
}

int runConfig(const Invocation &invocation)
{
    const QString action = invocation.word(0);
    const qsizetype words = invocation.positional.size();
    if (words == 0 || (words == 1 && action == u"show"))
        return showConfig(invocation);
    if (words == 2 && action == u"preset")
        return choosePreset(invocation);
    if (words == 2 && action == u"exclude")
        return excludeCommand(invocation);
    if (words == 2 && action == u"import")
        return importSettings(invocation);
    return usageError("config", msg("Config", "Expected “show”, “preset NAME”, “exclude PATTERN” or “import FILE”. "
                                              "Quote a pattern that holds spaces."));
}

Command configCommand()
{
    return {"config",
            msg("Config", "Show the settings in force, or change yours."),
            {"show", "preset NAME [--accept-danger]", "exclude PATTERN", "import FILE [--yes] [--accept-danger]"},
            {{{"accept-danger"}, msg("Config", "Accept that commands run on the host, outside the sandbox."), {}},
             {{"yes", "y"}, msg("Config", "Import without asking."), {}},
             workspaceOption(),
             settingsOption(),
             jsonOption()},
            runConfig};
}

CORDON_COMMAND(configCommand)

} // namespace
} // namespace cordon::cli
