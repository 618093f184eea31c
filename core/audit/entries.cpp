#include "core/audit/entries.h"

#include "core/audit/log_file.h"
#include "core/audit/matcher.h"
#include "core/audit/members.h"
#include "core/audit/redact.h"
#include "core/base/violation_kind.h"

#include <algorithm>
#include <array>
#include <span>
#include <unordered_map>

namespace cordon {
namespace {

// Each condition of a filter takes one bit of a mask. A few bits go to conditions other than search words.
constexpr qsizetype mostWords = 24;

/// The members of a line that put it into an entry, as they are written.
struct LineFacts {
    std::optional<qint64> time;
    std::string_view event;
    std::string_view run;
    std::string_view agent;
    std::string_view workspace;
    std::string_view decision;
    std::string_view sandboxed;
    std::string_view outcome;
    std::string_view status;
    std::string_view kind;
};

template <typename Enum>
std::string written(Enum value)
{
    return nameOf(value).toStdString();
}

/// Reads logs from their ends. The later records of a run are gathered until its first one turns up.
class EntryScanner {
public:
    EntryScanner(const EntrySearch &search, AuditEntries &found)
        : m_search(search), m_found(found), m_oldestWanted(search.filter.since),
          m_agent(asWritten(search.filter.agent)), m_workspace(asWritten(redacted(search.filter.workspace)))
    {
        const AuditFilter &filter = search.filter;
        const AuditFilter ofOneRecord{.events = filter.events,
                                      .decision = filter.decision,
                                      .run = filter.run,
                                      .onlyBlocked = filter.onlyBlocked,
                                      .text = filter.text};
        if (ofOneRecord != AuditFilter())
            m_conditions.emplace_back(ofOneRecord);
        for (const QString &word : filter.words.mid(0, mostWords))
            m_conditions.emplace_back(AuditFilter{.text = word}, AuditMatcher::TextIn::AllButSources);
    }

    Result<> scan(const AuditSnapshot::File &file, qint32 index, const IsCancelled &cancelled)
    {
        Result<LogFile> log = LogFile::open(file.path);
        if (!log)
            return log.error();
        m_file = index;
        m_knownSize = m_search.known.files().value(index).size;
        m_open.clear();
        m_openWithNews = 0;
        qint64 to = file.size;
        for (qint64 size = 4096; to > 0; size = std::min<qint64>(size * 4, 128 << 10)) {
            if ((to <= m_knownSize && m_openWithNews == 0) || (cancelled && cancelled()))
                return {};
            const Result<LogFile::Block> block = log->before(to, size);
            if (!block)
                return block.error();
            scanBlock(*block);
            to = block->offset;
            if (const auto latest = latestTimeUpTo(block->text); to > 0 && latest && *latest < oldestWanted())
                return {};
        }
        // A run whose first record is missing is still listed, by the earliest one that it has.
        for (const auto &[key, run] : m_open)
            keep(run);
        return {};
    }

    void finish()
    {
        std::vector<AuditEntry> &entries = m_found.entries;
        std::ranges::reverse(entries); // Each log's entries are in order then, which a merge sort profits from.
        std::ranges::stable_sort(entries, &AuditEntry::isOlderThan);
        entries.erase(entries.begin(), entries.end() - std::ptrdiff_t(std::min(entries.size(), m_search.newest)));
    }

private:
    struct Gathered {
        AuditEntry entry;
        quint32 met = 0;
        bool isOfAgent = false;
        bool isOnHost = false;
        bool isInWorkspace = false;
        bool hasNews = false;
    };

    void scanBlock(const LogFile::Block &block)
    {
        m_matches.clear();
        for (AuditMatcher &condition : m_conditions) {
            const std::vector<AuditMatcher::Match> &matches = condition.matchesIn(block.text);
            m_matches.emplace_back(matches);
        }
        m_lines.clear();
        for (size_t start = 0, end = 0; (end = block.text.find('\n', start)) != std::string_view::npos; start = end + 1)
            m_lines.push_back(block.text.substr(start, end - start));
        for (auto line = m_lines.rbegin(); line != m_lines.rend(); ++line) {
            quint32 met = 0;
            for (size_t number = 0; number < m_matches.size(); ++number) {
                auto &left = m_matches[number];
                if (!left.empty() && left.back().line.data() == line->data()) {
                    met |= 1U << number;
                    left = left.first(left.size() - 1);
                }
            }
            addLine(*line, block.offset + (line->data() - block.text.data()), met);
        }
    }

    // Nothing for a line that adds nothing to its run: a connection that was allowed, and that meets no condition.
    [[nodiscard]] std::optional<LineFacts> factsOf(std::string_view line, quint32 met) const
    {
        static constexpr std::array<std::pair<std::string_view, std::string_view LineFacts::*>, 9> wanted{
            {{"event", &LineFacts::event},
             {"run", &LineFacts::run},
             {"agent", &LineFacts::agent},
             {"workspace", &LineFacts::workspace},
             {"decision", &LineFacts::decision},
             {"sandboxed", &LineFacts::sandboxed},
             {"outcome", &LineFacts::outcome},
             {"status", &LineFacts::status},
             {"kind", &LineFacts::kind}}};
        LineFacts facts;
        RecordMembers member(line);
        while (member.next()) {
            if (member.key == "time")
                facts.time = parseRecordTime(member.value);
            for (const auto &[key, place] : wanted) {
                if (member.key == key)
                    facts.*place = member.value;
            }
            if (met == 0 && facts.decision == m_allow && facts.event == m_network)
                return std::nullopt;
        }
        if (!member.isComplete())
            facts.time.reset();
        return facts;
    }

    void addLine(std::string_view line, qint64 offset, quint32 met)
    {
        const std::optional<LineFacts> facts = factsOf(line, met);
        if (!facts || !facts->time) {
            m_found.damagedLines += facts ? 1 : 0;
            return;
        }
        const quint64 key = runKey(facts->run);
        const bool isCommand = facts->event == m_command;
        const bool leads = key == 0 || isCommand || facts->event == m_edit || facts->event == m_undo;
        Gathered alone;
        const auto open = leads ? m_open.find(key) : m_open.try_emplace(key).first;
        Gathered &run = open == m_open.end() ? alone : open->second;

        run.entry.lead = {*facts->time, offset, qint32(line.size()), m_file};
        run.entry.run = key;
        run.met |= met;
        run.isOfAgent |= facts->agent == m_agent;
        run.isInWorkspace |= facts->workspace == m_workspace;
        run.isOnHost |= isCommand && facts->sandboxed == "false" && facts->decision == m_allow;
        if (!leads) {
            addResult(run.entry, *facts);
            if (offset + std::ssize(line) >= m_knownSize && !std::exchange(run.hasNews, true))
                ++m_openWithNews;
            return;
        }
        keep(run);
        m_openWithNews -= run.hasNews ? 1 : 0;
        if (open != m_open.end())
            m_open.erase(open);
    }

    void addResult(AuditEntry &entry, const LineFacts &facts)
    {
        if (facts.event == m_exit) {
            if (m_lastOutcome.first != facts.outcome) {
                const auto outcome = Recorded<OutcomeKind>::named(QString::fromUtf8(facts.outcome)).known();
                m_lastOutcome = {std::string(facts.outcome), outcome.value_or(OutcomeKind::Exited)};
            }
            entry.hasEnded = true;
            entry.outcome = static_cast<quint8>(m_lastOutcome.second);
            entry.status = QByteArrayView(facts.status).toInt();
        } else if (facts.event == m_violation || facts.decision == m_deny) {
            const std::optional<ViolationKind> kind = violationKindNamed(QString::fromUtf8(facts.kind));
            quint16 &count = facts.event == m_violation && kind && !isRefusal(*kind) ? entry.findings : entry.blocks;
            if (count < std::numeric_limits<quint16>::max())
                ++count;
        }
    }

    void keep(const Gathered &run)
    {
        const AuditFilter &filter = m_search.filter;
        const qint64 time = run.entry.lead.time;
        if (run.met == (1U << m_conditions.size()) - 1 && (m_agent.empty() || run.isOfAgent) &&
            (m_workspace.empty() || run.isInWorkspace) && (!filter.onlyOnHost || run.isOnHost) &&
            time >= m_oldestWanted && time < filter.until)
            m_found.entries.push_back(run.entry);
    }

    qint64 oldestWanted()
    {
        std::vector<AuditEntry> &entries = m_found.entries;
        if (const size_t count = m_search.newest; count > 0 && entries.size() / 2 >= count) {
            const auto isNewer = [](const AuditEntry &a, const AuditEntry &b) { return b.isOlderThan(a); };
            std::ranges::nth_element(entries, entries.begin() + std::ptrdiff_t(count) - 1, isNewer);
            entries.resize(count);
            m_oldestWanted = entries.back().lead.time;
        }
        return m_oldestWanted;
    }

    const EntrySearch &m_search;
    AuditEntries &m_found;
    qint64 m_oldestWanted;
    std::vector<AuditMatcher> m_conditions;
    std::string m_agent;
    std::string m_workspace;
    std::string m_command = written(AuditEvent::Command);
    std::string m_edit = written(AuditEvent::Edit);
    std::string m_undo = written(AuditEvent::Undo);
    std::string m_exit = written(AuditEvent::Exit);
    std::string m_network = written(AuditEvent::Network);
    std::string m_violation = written(AuditEvent::Violation);
    std::string m_allow = written(AuditDecision::Allow);
    std::string m_deny = written(AuditDecision::Deny);
    std::pair<std::string, OutcomeKind> m_lastOutcome{{}, OutcomeKind::Exited};

    // These members describe the log that is being read.
    qint32 m_file = 0;
    qint64 m_knownSize = 0;
    std::unordered_map<quint64, Gathered> m_open; // The runs whose first record has not turned up yet.
    qint64 m_openWithNews = 0;
    std::vector<std::string_view> m_lines;
    std::vector<std::span<const AuditMatcher::Match>> m_matches;
};

} // namespace

std::optional<ExitRecord> AuditEntry::end() const
{
    if (!hasEnded)
        return std::nullopt;
    return ExitRecord{.outcome = static_cast<OutcomeKind>(outcome), .status = status};
}

AuditEntries findEntries(const AuditSnapshot &logs, const EntrySearch &search, const IsCancelled &cancelled)
{
    AuditEntries found;
    EntryScanner scanner(search, found);
    for (auto index = qint32(logs.files().size()); index-- > 0 && !(cancelled && cancelled());) {
        const AuditSnapshot::File &file = logs.files()[index];
        if (search.known.files().value(index).size >= file.size || !concerns(search.filter, file.path))
            continue;
        if (const Result<> read = scanner.scan(file, index, cancelled); !read)
            found.problems << read.error();
    }
    scanner.finish();
    return found;
}

quint64 runKey(std::string_view id)
{
    return id.empty() ? 0 : std::hash<std::string_view>()(id) | 1;
}

} // namespace cordon
