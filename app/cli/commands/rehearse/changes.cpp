#include "app/cli/commands/rehearse/changes.h"

#include "app/cli/commands/changes/change_output.h"
#include "app/cli/output.h"
#include "core/base/json.h"
#include "core/rehearsal/change_diffs.h"

#include <algorithm>

namespace cordon::cli {

void printChanges(const Rehearsal &rehearsal, const RehearsedChanges &changes, const DiffEditor &diffs)
{
    printPathChanges(shownChanges(rehearsal, changes), rehearsal.workspace, diffs);
    for (const RehearsedChange &change : changes) {
        if (!change.obstacle.isEmpty())
            printLine(msg("Rehearsal", "%1 cannot be applied. %2")
                          .arg(change.name(rehearsal.workspace))
                          .arg(change.obstacle));
    }
}

void printNextSteps(const Rehearsal &rehearsal, const RehearsedChanges &changes)
{
    printLine(rehearsal.counts());
    if (std::ranges::none_of(changes, &RehearsedChange::isShown))
        return;
    const auto offer = [&](const Message &sentence, const QString &action) {
        printLine(sentence.arg("cordon rehearse " + action + u' ' + rehearsal.id));
    };
    if (rehearsal.state != Rehearsal::State::Applied && areApplicable(changes))
        offer(msg("Rehearsal", "To make exactly these changes: %1"), "apply");
    if (rehearsal.state == Rehearsal::State::Applied || rehearsal.isInterrupted())
        offer(msg("Rehearsal", "To take them back: %1"), "undo");
    else
        offer(msg("Rehearsal", "To drop them: %1"), "discard");
}

Json rehearsalJson(const Rehearsal &rehearsal, const RehearsedChanges &changes, const DiffEditor &diffs)
{
    Json json = rehearsal.toJson();
    json["changes"] = changesToJson(shownChanges(rehearsal, changes), rehearsal.workspace, diffs);
    json["applicable"] = areApplicable(changes);
    return json;
}

} // namespace cordon::cli
