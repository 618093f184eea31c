#include "core/audit/matcher.h"

#include "core/audit/members.h"
#include "core/base/json.h"

#include <algorithm>
#include <cstring>

namespace cordon {
namespace {

constexpr size_t nowhere = std::string_view::npos;

std::string asWritten(const QString &value)
{
    return dumpJson(value).sliced(1).chopped(1).toStdString();
}

// Lowers ASCII letters and makes all other scripts' bytes alike, in a loop that the compiler vectorises. Text that
// differs only in case then has the same bytes, and a hit outside ASCII is confirmed afterwards.
void foldBytes(std::string_view from, char *to)
{
    std::ranges::transform(from, to, [](char c) {
        const auto byte = static_cast<unsigned char>(c);
        const auto lower = static_cast<unsigned char>(byte + (static_cast<unsigned char>(byte - 'A') < 26 ? 32 : 0));
        return static_cast<char>(std::min<unsigned char>(lower, 0x80));
    });
}

bool isChainMember(std::string_view key)
{
    return key == "prev" || key == "prevWhole" || key == "v";
}

} // namespace

AuditMatcher::AuditMatcher(const AuditFilter &filter)
    : m_filter(filter), m_workspace(asWritten(filter.workspace)), m_decision(asWritten(filter.decision)),
      m_run(asWritten(filter.run))
{
    for (const QString &event : filter.events)
        m_events.push_back(asWritten(event));
    chooseAnchor();
}

void AuditMatcher::chooseAnchor()
{
    if (!m_filter.text.isEmpty())
        m_anchor = asWritten(m_filter.text);
    else
        m_anchor = m_run.empty() ? m_decision : m_run;
    foldBytes(m_anchor, m_anchor.data());
    m_anchorIsText = m_anchor.find_first_of("\\\x80") == nowhere;
}

void AuditMatcher::fold(std::string_view block)
{
    if (m_folded.size() < block.size())
        m_folded.resize(block.size());
    foldBytes(block, m_folded.data());
}

size_t AuditMatcher::findAnchor(size_t from, size_t to) const
{
    const void *hit = ::memmem(m_folded.data() + from, to - from, m_anchor.data(), m_anchor.size());
    return hit ? static_cast<const char *>(hit) - m_folded.data() : nowhere;
}

const std::vector<AuditMatcher::Match> &AuditMatcher::matchesIn(std::string_view block)
{
    m_matches.clear();
    if (!m_anchor.empty())
        fold(block);
    for (size_t start = 0; start < block.size();) {
        const size_t hit = m_anchor.empty() ? start : findAnchor(start, block.size());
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
            blocked |= member.value == "violation";
        } else if (member.key == "decision") {
            decision |= member.value == m_decision;
            blocked |= member.value == "deny";
        } else if (member.key == "workspace") {
            workspace |= member.value == m_workspace;
        } else if (member.key == "run") {
            run |= member.value == m_run;
        }
        if (!text) {
            const size_t start = member.value.data() - block.data();
            if (anchorAt < start)
                anchorAt = findAnchor(start, lineEnd);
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

// The anchor lies in this value. That is proof unless an escape or another script is involved.
bool AuditMatcher::holdsText(const RecordMembers &member) const
{
    if (isChainMember(member.key))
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
