#include "core/guard/effect.h"

#include "core/settings/starter_groups.h"

#include <algorithm>

namespace cordon {
namespace {

/// A group of guard-effects.txt. Both sentences get the part of the command as %1.
struct KnownEffect {
    const char *group;
    Message withUndo;
    Message withoutUndo;
};

QList<KnownEffect> knownEffects()
{
    const Message sends = msg("Effect", "“%1” could send your data to another machine, which cannot be undone.");
    return {
        {"sends", sends, sends},
        {"discards", msg("Effect", "“%1” would discard work that is not pushed, which can be undone."),
         msg("Effect", "“%1” would discard work that is not pushed, which cannot be undone here.")},
        {"deletes", msg("Effect", "“%1” would delete files, which can be undone."),
         msg("Effect", "“%1” would delete files, which cannot be undone here.")},
        {"installs",
         msg("Effect", "“%1” would download packages and run their code, whose changes to your files can be undone."),
         msg("Effect", "“%1” would download packages and run their code, whose changes cannot be undone here.")},
        {"runs",
         msg("Effect", "“%1” would run code that review cannot read, whose changes to your files can be undone."),
         msg("Effect", "“%1” would run code that review cannot read, whose changes cannot be undone here.")},
    };
}

QString startOf(const SegmentVerdict &segment)
{
    constexpr qsizetype maxLength = 60;
    const QString text = segment.text.simplified();
    return text.size() > maxLength ? text.first(maxLength) + u'…' : text;
}

/// The first of `questioned` that the group's rules match.
std::optional<SegmentVerdict> partMatching(const char *group, const ReviewRequest &request,
                                           const QList<SegmentVerdict> &questioned)
{
    Settings settings;
    for (const QString &rule : builtInRules("guard-effects.txt", group))
        settings.guard.askCommands << Entry{rule};
    for (const SegmentVerdict &match : review(settings, request).segments) {
        const auto part = std::ranges::find(questioned, match.start, &SegmentVerdict::start);
        if (match.rule && part != questioned.end())
            return *part;
    }
    return std::nullopt;
}

} // namespace

Message effectOf(const ReviewRequest &request, const Verdict &verdict, bool canUndo)
{
    QList<SegmentVerdict> questioned = verdict.segments;
    questioned.removeIf([](const SegmentVerdict &segment) { return segment.decision == Decision::Allow; });
    if (questioned.isEmpty())
        return {};
    for (const StarterGroup &group : starterGroups()) {
        const auto part = std::ranges::find(std::as_const(questioned), group.name, &SegmentVerdict::starterGroup);
        if (part != questioned.cend())
            return group.consequence.arg(startOf(*part));
    }
    if (!request.sandboxed)
        return msg("Effect", "“%1” could read, change or send any of your files, which cannot be undone.")
            .arg(startOf(questioned[0]));
    for (const KnownEffect &effect : knownEffects()) {
        if (const std::optional<SegmentVerdict> part = partMatching(effect.group, request, questioned))
            return (canUndo ? effect.withUndo : effect.withoutUndo).arg(startOf(*part));
    }
    return (canUndo ? msg("Effect", "“%1” could change the project's files, which can be undone.")
                    : msg("Effect", "“%1” could change the project's files, which cannot be undone here."))
        .arg(startOf(questioned[0]));
}

} // namespace cordon
