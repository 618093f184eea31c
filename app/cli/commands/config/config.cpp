#include "app/cli/commands/config/show.h"
#include "app/cli/commands/config/starter.h"
#include "app/cli/context.h"
#include "app/cli/output.h"
#include "app/cli/settings_change.h"
#include "core/base/json.h"
#include "core/editing/import.h"
#include "core/editing/typed_edit.h"
#include "core/formats/diff.h"
#include "core/settings/keys.h"
#include "core/settings/presets.h"

#include <QDir>

namespace cordon::cli {
namespace {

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
    if (const Result<SettingsChange> saved = changeUserSettings(invocation, presetEdits(*preset)); !saved)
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
    const SettingsEdit edit = SettingsEdit::add("sandbox.excludedCommands", pattern);
    if (const Result<SettingsChange> saved = changeUserSettings(invocation, {edit}); !saved)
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
    printSettingsDiff(file, diff);
    if (!import.skipped.isEmpty())
        printLine(msg("Config", "Not carried over:"));
    for (const SettingsWarning &skipped : import.skipped)
        printLine("  " + skipped.message().text());
}

int importSettings(const Invocation &invocation)
{
    const Host &host = invocation.host;
    const QString file = host.userSettingsFile();
    const Result<SettingsImport> import = planImport(host, QDir::current().absoluteFilePath(invocation.word(1)));
    if (!import)
        return fail(import.error());
    const Result<SettingsChange> change = previewUserSettings(invocation, import->edits);
    if (!change)
        return fail(change.error());
    const TextDiff diff = diffTexts(change->before, change->after);
    if (!invocation.wantsJson())
        printImportPreview(file, *import, diff);
    if (const Result<> consent = checkConsent(invocation, *change); !consent)
        return fail(consent.error());

    const bool applies = !diff.hunks.isEmpty() && (invocation.has("yes") || (mayAsk(invocation) && personAgrees()));
    if (const Result<SettingsChange> saved = applies ? changeUserSettings(invocation, import->edits) : change; !saved)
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

int editKey(const Invocation &invocation, SettingsEdit::Action action)
{
    QStringList values;
    for (qsizetype i = 2; i < invocation.positional.size(); ++i)
        values << invocation.word(i);
    const Result<SettingsEdit> edit = typedEdit(action, invocation.word(1), values);
    if (!edit)
        return usageError("config", edit.error().message());
    const Result<SettingsChange> change = changeUserSettings(invocation, {*edit});
    if (!change)
        return fail(change.error());

    const QString file = invocation.host.userSettingsFile();
    const bool isChanged = change->before != change->after;
    if (!isChanged && action == SettingsEdit::Action::Remove)
        return fail(
            {msg("Config", "Your settings do not hold that. “cordon config show” names the file of each value."),
             file});
    const SettingKey &key = *findSettingKey(edit->key);
    if (const Result<Context> context = contextFor(invocation); !context)
        printNotice(context.error().message());
    else if (edit->action == SettingsEdit::Action::Set && !key.isList() &&
             key.valueIn(context->settings) != edit->value)
        printNotice(msg("Config", "Other settings decide %1 here. See “cordon config show”.").arg(key.name));

    if (invocation.wantsJson())
        printJson({{"key", key.name}, {"changed", isChanged}, {"file", file}});
    else
        printLine((isChanged ? msg("Config", "Changed %1 in %2.") : msg("Config", "%1 is like that already in %2."))
                      .arg(key.name)
                      .arg(file));
    return Success;
}

int runConfig(const Invocation &invocation)
{
    const QString action = invocation.word(0);
    const qsizetype words = invocation.positional.size();
    if (words == 0 || (words == 1 && action == u"show"))
        return showConfig(invocation);
    if (words >= 3 && (action == u"set" || action == u"add"))
        return editKey(invocation, action == u"set" ? SettingsEdit::Action::Set : SettingsEdit::Action::Add);
    if (words >= 2 && action == u"remove")
        return editKey(invocation, SettingsEdit::Action::Remove);
    if (words <= 2 && action == u"starter")
        return invocation.word(1) == u"update" ? updateStarterRules(invocation) : showStarterRules(invocation);
    if (words == 2 && action == u"preset")
        return choosePreset(invocation);
    if (words == 2 && action == u"exclude")
        return excludeCommand(invocation);
    if (words == 2 && action == u"import")
        return importSettings(invocation);
    return usageError(
        "config",
        msg("Config",
            "Expected “show”, “set KEY VALUE”, “add KEY VALUE”, “remove KEY [VALUE]”, “preset NAME”, “exclude PATTERN”, “starter” or “import FILE”. Quote a pattern that holds spaces."));
}

Command configCommand()
{
    return {"config",
            msg("Config", "Show the settings in force, or change yours."),
            {"show", "set KEY VALUE… [--accept-danger]", "add KEY VALUE… [--accept-danger]", "remove KEY [VALUE…]",
             "preset NAME [--accept-danger]", "exclude PATTERN [--accept-danger]", "starter [GROUP]",
             "starter update [--yes]", "import FILE [--yes] [--accept-danger]"},
            {acceptDangerOption(),
             {{"yes", "y"}, msg("Config", "Apply the changes without asking."), {}},
             workspaceOption(),
             settingsOption(),
             jsonOption()},
            runConfig};
}

CORDON_COMMAND(configCommand)

} // namespace
} // namespace cordon::cli
