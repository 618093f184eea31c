#pragma once

#include "core/audit/filter.h"
#include "core/audit/needle.h"
#include "core/audit/records.h"

#include <optional>
#include <string>
#include <vector>

namespace cordon {

class RecordMembers;

/// A string as it stands between its quotes in a log.
[[nodiscard]] std::string asWritten(const QString &value);

/// Applies a filter to blocks of log lines. It first looks through a whole block for bytes that every match must
/// hold, so most lines are never taken apart.
class AuditMatcher {
public:
    struct Match {
        std::string_view line; ///< Within the block, without its line break.
        qint64 time = 0;
    };

    /// Where the text is looked for. A rule's record names the settings file that holds the rule.
    enum class TextIn { AnyValue, AllButSources };

    /// It leaves out the conditions on whole runs.
    explicit AuditMatcher(const AuditFilter &filter, TextIn textIn = TextIn::AnyValue);

    /// In the block's order. The result lasts until the next call.
    const std::vector<Match> &matchesIn(std::string_view block);
    /// How many of the lines that were looked at are not records.
    [[nodiscard]] qint64 damagedLines() const { return m_damaged; }

private:
    std::optional<qint64> timeIfMatching(std::string_view block, std::string_view line, size_t anchorAt);
    [[nodiscard]] CountsAsBlocked blockedFor(std::string_view event) const;
    [[nodiscard]] bool holdsText(const RecordMembers &member) const;

    AuditFilter m_filter;
    TextIn m_textIn;
    // The filter's values as they are written in a log.
    std::string m_workspace;
    std::string m_decision;
    std::string m_run;
    std::vector<std::string> m_events;
    std::string m_denied;
    std::vector<std::pair<std::string, CountsAsBlocked>> m_blockedByEvent;

    Needle m_anchor;
    bool m_anchorIsText = false;
    std::vector<Match> m_matches;
    qint64 m_damaged = 0;
};

} // namespace cordon
