#include "app/center/audit/audit_model.h"

#include "core/base/json.h"

namespace cordon::center {
namespace {

constexpr size_t screenful = 200;

std::pair<qint32, qint64> placeInLogs(const AuditEntry &entry)
{
    return {entry.lead.file, entry.lead.offset};
}

} // namespace

struct AuditModel::Found {
    AuditSnapshot snapshot;
    AuditEntries matches;

    static Found in(const Result<AuditSnapshot> &logs, const EntrySearch &search, const AsyncTask::Cancelled &cancelled)
    {
        if (!logs)
            return {{}, {.problems = {logs.error()}}};
        return {*logs, findEntries(*logs, search, [&] { return cancelled.load(); })};
    }
};

AuditModel::AuditModel(Host host, QObject *parent) : QAbstractTableModel(parent), m_host(std::move(host)) {}

void AuditModel::search(const AuditFilter &filter)
{
    m_filter = filter;
    m_isSearching = true;
    m_task.start(
        [host = m_host, filter](const AsyncTask::Cancelled &cancelled) {
            return Found::in(AuditSnapshot::take(host), {filter, screenful}, cancelled);
        },
        [this](Found found) {
            replaceEntries(std::move(found));
            m_isSearching = m_entries.size() == screenful;
            if (m_isSearching)
                searchRest();
            emit progressed();
        });
    emit progressed();
}

void AuditModel::searchRest()
{
    m_task.start(
        [snapshot = m_snapshot, filter = m_filter](const AsyncTask::Cancelled &cancelled) {
            return Found::in(snapshot, {filter}, cancelled);
        },
        [this](Found found) {
            const std::vector<AuditEntry> &all = found.matches.entries;
            if (all.size() >= m_entries.size() && std::equal(m_entries.rbegin(), m_entries.rend(), all.rbegin())) {
                m_problems = found.matches.problems;
                insert(0, std::span(all).first(all.size() - m_entries.size()));
            } else {
                replaceEntries(std::move(found));
            }
            m_isSearching = false;
            emit progressed();
        });
}

void AuditModel::catchUp()
{
    if (m_task.isBusy())
        return;
    m_task.start(
        [host = m_host, older = m_snapshot, filter = m_filter](const AsyncTask::Cancelled &cancelled) {
            const auto now = older.files().isEmpty() ? AuditSnapshot::take(host) : older.refreshed();
            return now && !now->continues(older) ? Found{*now}
                                                 : Found::in(now, {.filter = filter, .known = older}, cancelled);
        },
        [this](const Found &found) {
            if (found.snapshot.continues(m_snapshot))
                merge(found);
            else
                search(m_filter);
        });
}

void AuditModel::replaceEntries(Found found)
{
    beginResetModel();
    m_snapshot = std::move(found.snapshot);
    m_entries = std::move(found.matches.entries);
    m_problems = found.matches.problems;
    m_texts.clear();
    endResetModel();
}

// An entry that is listed already may have ended, or met a block.
void AuditModel::merge(const Found &found)
{
    m_snapshot = found.snapshot;
    for (std::span left(found.matches.entries); !left.empty(); left = left.subspan(1)) {
        const auto listed = std::ranges::lower_bound(m_entries, left.front(), &AuditEntry::isOlderThan);
        const auto place = static_cast<int>(listed - m_entries.begin());
        if (listed == m_entries.end()) {
            insert(place, left);
            break;
        }
        if (listed->lead != left.front().lead) {
            insert(place, left.first(1));
        } else if (std::exchange(*listed, left.front()) != left.front()) {
            m_texts.remove(placeInLogs(*listed));
            emit dataChanged(index(flipped(place), 0), index(flipped(place), ColumnCount - 1));
        }
    }
    if (!found.matches.entries.empty())
        emit progressed();
}

void AuditModel::insert(qsizetype place, std::span<const AuditEntry> entries)
{
    if (entries.empty())
        return;
    const auto first = static_cast<int>(m_isNewestFirst ? rowCount() - place : place);
    beginInsertRows({}, first, first + static_cast<int>(entries.size()) - 1);
    m_entries.insert(m_entries.begin() + place, entries.begin(), entries.end());
    endInsertRows();
}

void AuditModel::retranslate()
{
    m_texts.clear();
    emit headerDataChanged(Qt::Horizontal, 0, ColumnCount - 1);
    if (!m_entries.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

void AuditModel::setFileCells(const QHash<QString, QString> &cells)
{
    if (std::exchange(m_fileCells, cells) != cells && !m_entries.empty())
        emit dataChanged(index(0, Files), index(rowCount() - 1, Files));
}

void AuditModel::setNewestFirst(bool isNewestFirst)
{
    beginResetModel();
    m_isNewestFirst = isNewestFirst;
    endResetModel();
}

int AuditModel::rowOfRun(const QString &run) const
{
    const auto found = std::ranges::find(m_entries, runKey(run.toStdString()), &AuditEntry::run);
    return run.isEmpty() || found == m_entries.end() ? -1 : flipped(static_cast<int>(found - m_entries.begin()));
}

int AuditModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

int AuditModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

const RecordText &AuditModel::textAt(int row) const
{
    const AuditEntry &entry = entryAt(row);
    if (!m_texts.contains(placeInLogs(entry))) {
        const Result<Json> record = m_snapshot.record(entry.lead);
        const RecordText text = record ? RecordText::of(entry, *record, m_host.home)
                                       : RecordText{.summary = record.error().text(), .icon = "warning"};
        m_texts.insert(placeInLogs(entry), new RecordText(text));
    }
    return *m_texts[placeInLogs(entry)];
}

QVariant AuditModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const RecordText &text = textAt(index.row());
    const int column = index.column();
    if (role == Qt::DisplayRole || role == Qt::ToolTipRole) {
        const QStringList cells{text.time,      text.agent,     text.summary, text.result, m_fileCells.value(text.run),
                                text.decidedBy, text.workspace, text.session};
        return role == Qt::DisplayRole ? cells[column] : plainToolTip(cells[column]);
    }
    if (role == Qt::AccessibleDescriptionRole && column == Summary)
        return text.event;
    if (role == Qt::DecorationRole && column == Summary)
        return text.ranOnHost ? toneIcon(Tone::Warning) : themedIcon(text.icon);
    if (role == Qt::ForegroundRole && column == Outcome)
        return toneColor(text.tone);
    if (role == Qt::ForegroundRole && (column == Time || column == Session))
        return toneColor(Tone::Neutral);
    return {};
}

QVariant AuditModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Time"),  tr("Agent"),      tr("What"),      tr("Result"),
                       tr("Files"), tr("Decided by"), tr("Workspace"), tr("Session")}
        .value(section);
}

} // namespace cordon::center
