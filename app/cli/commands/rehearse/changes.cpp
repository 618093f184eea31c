#include "app/cli/commands/rehearse/changes.h"

#include "app/cli/output.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/rehearsal/change_diffs.h"
#include "core/run/masking.h"

#include <algorithm>

namespace cordon::cli {
namespace {

constexpr qint64 maxDiffedBytes = 8 << 20;

// Every change is listed, but only so much content is compared.
void forEachShown(const Rehearsal &rehearsal, const RehearsedChanges &changes, const MaskSet &masks,
                  const std::function<void(const RehearsedChange &, const ChangeDiff &)> &visit)
{
    qint64 left = maxDiffedBytes;
    for (qsizetype number = 0; number < changes.size(); ++number) {
        const RehearsedChange &change = changes[number];
        if (!change.isShown())
            continue;
        const qint64 size = change.before.size + change.after.size;
        ChangeDiff diff =
            size > left ? ChangeDiff{{}, ChangeDiff::Omitted::TooLarge} : diffOfChange(rehearsal, changes, number);
        left -= diff.omitted == ChangeDiff::Omitted::No ? size : 0;
        maskDiff(diff.text, masks);
        visit(change, diff);
    }
}

Json stateJson(const FileState &state)
{
    if (!state.exists())
        return nullptr;
    Json json{{"type", state.typeName()}};
    if (state.type == FileState::Type::Link)
        json["target"] = nameAsText(state.identity);
    else
        json["mode"] = state.modeText();
    if (state.type == FileState::Type::File)
        json["size"] = state.size;
    return json;
}

} // namespace

void printChanges(const Rehearsal &rehearsal, const RehearsedChanges &changes, const MaskSet &masks)
{
    QList<QStringList> rows;
    forEachShown(rehearsal, changes, masks, [&](const RehearsedChange &change, const ChangeDiff &diff) {
        const QString name = change.name(rehearsal.workspace);
        if (!diff.text.hunks.isEmpty()) {
            printLine("--- " + (change.before.exists() ? visible(name) : "/dev/null"));
            printLine("+++ " + (change.after.exists() ? visible(name) : "/dev/null"));
            printLine(visible(diff.text.unified().join(u'\n'), Layout::KeepLines));
            printLine(QString());
        }
        rows << QStringList{"  " + change.kindTitle().text(), name, change.detail().text(), diff.omissionNote().text()};
    });
    printTable(rows);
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

Json rehearsalJson(const Rehearsal &rehearsal, const RehearsedChanges &changes, const MaskSet &masks)
{
    Json list = Json::array();
    forEachShown(rehearsal, changes, masks, [&](const RehearsedChange &change, const ChangeDiff &diff) {
        Json item{{"path", change.name(rehearsal.workspace)},
                  {"change", change.kind()},
                  {"before", stateJson(change.before)},
                  {"after", stateJson(change.after)},
                  {"diff", diff.text.unified()}};
        if (diff.omitted != ChangeDiff::Omitted::No)
            item["diffOmitted"] = diff.omissionName();
        if (!change.obstacle.isEmpty())
            item["obstacle"] = change.obstacle.english();
        list.push_back(std::move(item));
    });
    Json json = rehearsal.toJson();
    json["changes"] = std::move(list);
    json["applicable"] = areApplicable(changes);
    return json;
}

} // namespace cordon::cli
