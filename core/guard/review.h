#pragma once

#include "core/base/message.h"
#include "core/settings/settings.h"

#include <functional>

namespace cordon {

/// The order matters: the strictest decision among the segments is the command's.
enum class Decision { Allow, Ask, Deny };

/// What a decision rests on.
enum class Basis {
    Rule,      ///< An allow, ask or deny rule.
    Harmless,  ///< Nothing runs, so no rule is needed: a comment, or setting a plain shell variable.
    ModeOff,   ///< No rule decided, and `guard.mode` is off.
    AutoAllow, ///< No rule decided, and `sandbox.autoAllowBashIfSandboxed` applies.
    Undecided, ///< No rule decided: a person does, or first the judge.
    Unparsed,  ///< The text is not understood or is past a limit, so deny and ask rules could not be checked.
};

struct ReviewRequest {
    QString command; ///< Text for `bash -c`. A program with its arguments is passed shell-quoted.
    QString folder;  ///< Where the command starts; absolute.
    QString home;
    bool sandboxed = true;
    /// Whether a real path is unprotected and in a writable root. If unset, no redirect to a file is harmless.
    std::function<bool(const QString &absolutePath)> mayWrite;
    /// The `NAME=VALUE` of each `--env`, not quoted. They count as assignments in front of every segment.
    QStringList assignments;
    /// Whether the command may start with this variable set. If unset, any name in capitals may be.
    std::function<bool(const QString &name)> inherits;
};

/// One command within the text.
struct SegmentVerdict {
    qsizetype start = 0; ///< In ReviewRequest::command, in UTF-16 units. Segments nest, as substitutions do.
    qsizetype length = 0;
    QString text; ///< With quoting and spacing normalised.
    Decision decision = Decision::Ask;
    Basis basis = Basis::Undecided;
    std::optional<Entry> rule; ///< Set when the basis is Rule.
    Message reason;
    /// An entry for `guard.allowed_commands` that settles this segment. Empty if no rule could. In the sandbox it names
    /// the program or its subcommand, and on the host it is `narrowRule`.
    QString suggestedRule;
    QString narrowRule;   ///< One that covers little more than this segment. It may be empty too.
    QString starterGroup; ///< Set if `rule` is a starter rule.
};

struct Verdict {
    Decision decision = Decision::Ask;
    /// The decision is Ask only for want of a rule, and the mode is `auto`: the judge may answer in a person's place.
    bool consultJudge = false;
    Basis basis = Basis::Undecided; ///< Like the next two, that of the segment that decided.
    std::optional<Entry> rule;
    Message reason;
    QList<SegmentVerdict> segments; ///< By position.

    /// The rules that together would allow the command from now on. Empty if some segment would still ask.
    [[nodiscard]] QStringList suggestedRules() const;
};

/// Decides under the rules, `guard.mode` and `sandbox.autoAllowBashIfSandboxed`. Runs nothing, and looks at the disk
/// only to resolve the targets of redirects.
[[nodiscard]] Verdict review(const Settings &settings, const ReviewRequest &request);

/// Whether every segment matches one of `excludedCommands`, as strictly as it would have to match an allow rule.
[[nodiscard]] bool isExcluded(const Entries &excludedCommands, const ReviewRequest &request);

/// Why a command stays in the sandbox although an exclusion names a part of it. Empty if none does.
[[nodiscard]] Message whyNotExcluded(const Entries &excludedCommands, const ReviewRequest &request);

/// The rule's text, inside `Bash(…)` if it is a permission.
[[nodiscard]] QString ruleAsWritten(const Entry &rule);
/// "allow", "ask" or "deny".
[[nodiscard]] QString nameOf(Decision decision);
/// "rule", "harmless", "mode-off", "auto-allow", "undecided" or "unparsed".
[[nodiscard]] QString nameOf(Basis basis);

/// What `cordon check --json` prints.
[[nodiscard]] nlohmann::json toJson(const Verdict &verdict);

} // namespace cordon
