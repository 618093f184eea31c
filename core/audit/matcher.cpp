#include "core/audit/matcher.h"

#include "core/audit/chain.h"
#include "core/audit/members.h"
#include "core/audit/redact.h"
#include "core/base/json.h"

#include <algorithm>

namespace cordon {
namespace {

constexpr size_t nowhere = std::string_view::npos;

} // namespace

std::string asWritten(const QString &value)
{
    return dumpJson(value).sliced(1).chopped(1).toStdString();
}

AuditMatcher::AuditMatcher(const AuditFilter &filter, TextIn textIn)
    : m_filter(filter), m_textIn(textIn), m_workspace(asWritten(redacted(filter.workspace))),
      m_decision(filter.decision ? asWritten(nameOf(*filter.decision)) : ""), m_run(asWritten(filter.run)),
      m_denied(asWritten(nameOf(AuditDecision::Deny)))
{
    for (const AuditEvent event : filter.events)
        m_events.push_back(asWritten(nameOf(event)));
    for (const AuditEvent event : allValuesOf<AuditEvent>())
        m_blockedByEvent.emplace_back(asWritten(nameOf(event)), countsAsBlocked(event));
    const std::string text = asWritten(filter.text);
    m_anchor = Needle(!text.empty() ? text : !m_run.empty() ? m_run : m_decision);
    m_anchorIsText = std::ranges::none_of(text, [](char c) { return c == '\\' || (c & 0x80) != 0; });
}

const std::vector<AuditMatcher::Match> &AuditMatcher::matchesIn(std::string_view block)
{
    m_matches.clear();
    for (size_t start = 0; start < block.size();) {
        const size_t hit = m_anchor.findIn(block, start);
        const size_t end = block.find('\n', hit);
        if (end == nowhere)
            break;
        if (hit > start)
            start = QByteArrayView(block.data(), qsizetype(hit)).lastIndexOf('\n') + 1;
        const std::string_view line = block.substr(start, end - start);
        if (const std::optional<qint64> time = timeIfMatching(block, line, hit))
            m_matches.push_back({line, *time});
        start = end + 1;
    }
    return m_matches;
}

std::optional<qint64> AuditMatcher::timeIfMatching(std::string_view block, std::string_view line, size_t anchorAt)
{
    const size_t lineEnd = line.data() + line.size() - block.data();
    std::optional<qint64> time;
    // Each of these turns true when its condition is met; the line is read no further than that takes.
    bool workspace = m_workspace.empty();
    bool event = m_events.empty();
    bool decision = m_decision.empty();
    bool run = m_run.empty();
    bool blocked = !m_filter.onlyBlocked;
    bool text = m_filter.text.isEmpty();

    RecordMembers member(line);
    while (line.ends_with('}') && member.next()) {
        if (member.key == "time") {
            time = parseRecordTime(member.value);
            if (time && (*time < m_filter.since || *time >= m_filter.until))
                return std::nullopt;
        } else if (member.key == "event") {
            if (!event && std::ranges::count(m_events, member.value) == 0)
                return std::nullopt;
            event = true;
            const CountsAsBlocked counts = m_filter.onlyBlocked ? blockedFor(member.value) : CountsAsBlocked::Always;
            if (counts == CountsAsBlocked::Never)
                return std::nullopt;
            blocked |= counts == CountsAsBlocked::Always;
        } else if (member.key == "decision") {
            decision |= member.value == m_decision;
            blocked |= member.value == m_denied;
        } else if (member.key == "workspace") {
            workspace |= member.value == m_workspace;
        } else if (member.key == "run") {
            run |= member.value == m_run;
        }
        if (!text) {
            const size_t start = member.value.data() - block.data();
            if (anchorAt < start)
                anchorAt = m_anchor.findIn(block.substr(0, lineEnd), start);
            if (anchorAt == nowhere)
                return std::nullopt;
            text = anchorAt + m_anchor.size() <= start + member.value.size() && holdsText(member);
        }
        if (time && workspace && event && decision && run && blocked && text)
            return time;
    }
    m_damaged += !time || !member.isComplete();
    return std::nullopt;
}

// A record of an event that this version does not know counts as blocked if its decision says so.
CountsAsBlocked AuditMatcher::blockedFor(std::string_view event) const
{
    const auto found = std::ranges::find_if(m_blockedByEvent, [&](const auto &row) { return row.first == event; });
    return found == m_blockedByEvent.end() ? CountsAsBlocked::IfDenied : found->second;
}

// The anchor lies in this value. That is proof unless an escape or another script is involved.
bool AuditMatcher::holdsText(const RecordMembers &member) const
{
    if (isBookkeeping(member.key) || (m_textIn == TextIn::AllButSources && member.key == "source"))
        return false;
    const bool hasEscape = member.value.find('\\') != nowhere;
    if (m_anchorIsText && !hasEscape)
        return true;
    if (!member.isString)
        return QString::fromUtf8(member.value)
            .contains(QString::fromStdString(asWritten(m_filter.text)), Qt::CaseInsensitive);
    if (!hasEscape)
        return QString::fromUtf8(member.value).contains(m_filter.text, Qt::CaseInsensitive);
    const Result<Json> value = parseJson(QByteArrayView(member.value.data() - 1, std::ssize(member.value) + 2));
    return value && value->get<QString>().contains(m_filter.text, Qt::CaseInsensitive);
}

} // namespace cordon
