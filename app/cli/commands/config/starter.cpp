#include "app/cli/commands/config/starter.h"

#include "app/cli/context.h"
#include "app/cli/output.h"
#include "app/cli/settings_change.h"
#include "core/base/json.h"
#include "core/editing/starter.h"
#include "core/formats/diff.h"
#include "core/settings/settings_file.h"
#include "core/settings/starter_groups.h"

namespace cordon::cli {
namespace {

Result<StarterUpdate> pendingUpdate(const Host &host)
{
    const Result<> created = createUserSettings(host);
    const Result<SettingsFile> file =
        created ? SettingsFile::read({Layer::User, host.userSettingsFile()}) : created.error();
    return file ? Result<StarterUpdate>(starterUpdateFor(*file)) : file.error();
}

void printRules(const Message &heading, const QStringList &rules)
{
    printLine(heading);
    for (const QString &rule : rules)
        printLine("  " + rule);
}

} // namespace

int showStarterRules(const Invocation &invocation)
{
    const QString named = invocation.word(1);
    if (!named.isEmpty() && !starterGroupNames().contains(named))
        return usageError("config", msg("Config", "There is no group “%1”. The groups are: %2.")
                                        .arg(named)
                                        .arg(starterGroupNames().join(", ")));
    const Result<Context> context = contextFor(invocation);
    if (!context)
        return fail(context.error());

    Json groups = Json::array();
    QList<QStringList> rows;
    for (const StarterGroup &group : starterGroups()) {
        if (!named.isEmpty() && group.name != named)
            continue;
        const bool isOn = entryTexts(context->settings.guard.starterRules).contains(group.name);
        groups.push_back({{"name", group.name},
                          {"on", isOn},
                          {"decision", group.effect == StarterGroup::Effect::Asks ? "ask" : "allow"},
                          {"onlyInSandbox", group.effect == StarterGroup::Effect::AllowsInSandbox},
                          {"rules", group.rules()}});
        rows << QStringList{isOn ? "[x]" : "[ ]", group.name, titleOf(group.effect).text(), group.title.text()};
    }
    if (invocation.wantsJson()) {
        printJson({{"groups", groups}});
        return Success;
    }
    printTable(rows);
    for (const QString &rule : named.isEmpty() ? QStringList() : stringsAt(groups[0], "rules"))
        printLine("  " + rule);
    printLine(msg(
        "Config",
        "“cordon config starter GROUP” lists a group's rules, and “cordon config add|remove guard.starter_rules GROUP” switches it."));
    if (!context->origins.contains("guard.starter_rules"))
        printLine(starterUpdateOffer());
    return Success;
}

int updateStarterRules(const Invocation &invocation)
{
    const QString file = invocation.host.userSettingsFile();
    const Result<StarterUpdate> update = pendingUpdate(invocation.host);
    const Result<SettingsChange> change = update ? previewUserSettings(invocation, update->edits) : update.error();
    if (!change)
        return fail(change.error());

    const TextDiff diff = diffTexts(change->before, change->after);
    const bool hasChanges = !diff.hunks.isEmpty();
    if (!invocation.wantsJson())
        printSettingsDiff(file, diff);
    if (!invocation.wantsJson() && hasChanges) {
        printRules(msg("Config", "Newly allowed:"), update->newlyAllowed);
        printRules(msg("Config", "Newly asked about:"), update->newlyAsked);
    }
    const bool applies = hasChanges && (invocation.has("yes") || (mayAsk(invocation) && personAgrees()));
    if (const Result<SettingsChange> saved = applies ? changeUserSettings(invocation, update->edits) : change; !saved)
        return fail(saved.error());

    if (invocation.wantsJson())
        printJson({{"file", file},
                   {"applied", applies},
                   {"diff", diff.unified()},
                   {"newlyAllowed", update->newlyAllowed},
                   {"newlyAsked", update->newlyAsked}});
    else if (applies)
        printLine(msg("Config", "The starter rules are switched on. Your preset is still “%1”.").arg(change->preset));
    else if (hasChanges)
        return fail({msg("Config", "Nothing was changed. To apply this without a question, add --yes.")});
    return Success;
}

} // namespace cordon::cli
