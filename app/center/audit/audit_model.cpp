#include "app/center/audit/audit_model.h"

#include "core/base/json.h"

namespace cordon::center {
namespace {

constexpr size_t screenful = 200;

} // namespace

struct AuditModel::Found {
    AuditSnapshot snapshot;
    AuditRows matches; ///< Oldest first.

    /// `look` takes the snapshot and an IsCancelled.
    template <typename Look>
    static Found in(const Result<AuditSnapshot> &snapshot, const AsyncTask::Cancelled &cancelled, const Look &look)
    {
        if (!snapshot)
            return {{}, {{}, {snapshot.error()}}};
        Found found{*snapshot, look(*snapshot, [&] { return cancelled.load(); })};
        std::ranges::reverse(found.matches.rows);
        return found;
    }
};

AuditModel::AuditModel(Host host, QObject *parent) : QAbstractTableModel(parent), m_host(std::move(host)) {}

void AuditModel::search(const AuditFilter &filter)
{
    m_filter = filter;
    m_isSearching = true;
    m_task.start(
        [host = m_host, filter](const AsyncTask::Cancelled &cancelled) {
            return Found::in(AuditSnapshot::take(host), cancelled, [&](const AuditSnapshot &logs, const auto &stop) {
                return logs.newest(filter, screenful, stop);
            });
        },
        [this](Found found) {
            replaceRows(std::move(found));
            m_isSearching = m_rows.size() == screenful;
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
            return Found::in(snapshot, cancelled,
                             [&](const AuditSnapshot &logs, const auto &stop) { return logs.find(filter, stop); });
        },
        [this](Found found) {
            std::vector<AuditRow> &all = found.matches.rows;
            if (all.size() > m_rows.size() && std::equal(m_rows.rbegin(), m_rows.rend(), all.rbegin())) {
                beginInsertRows({}, rowCount(), static_cast<int>(all.size()) - 1);
                m_rows = std::move(all);
                m_problems = found.matches.problems;
                endInsertRows();
            } else if (all != m_rows) {
                replaceRows(std::move(found));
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
            return Found::in(now, cancelled, [&](const AuditSnapshot &logs, const auto &stop) {
                return logs.continues(older) ? logs.appendedSince(older, filter, stop) : AuditRows();
            });
        },
        [this](Found found) {
            if (found.snapshot.continues(m_snapshot))
                addNewer(std::move(found));
            else
                search(m_filter);
        });
}

void AuditModel::replaceRows(Found found)
{
    beginResetModel();
    m_snapshot = std::move(found.snapshot);
    m_rows = std::move(found.matches.rows);
    m_problems = found.matches.problems;
    m_texts.clear();
    endResetModel();
}

void AuditModel::addNewer(Found found)
{
    m_snapshot = std::move(found.snapshot);
    const std::vector<AuditRow> &newer = found.matches.rows;
    if (newer.empty())
        return;
    beginInsertRows({}, 0, static_cast<int>(newer.size()) - 1);
    m_rows.insert(m_rows.end(), newer.begin(), newer.end());
    endInsertRows();
    emit progressed();
}

void AuditModel::retranslate()
{
    m_texts.clear();
    emit headerDataChanged(Qt::Horizontal, 0, ColumnCount - 1);
    if (!m_rows.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

int AuditModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int AuditModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

const RecordText &AuditModel::textAt(int row) const
{
    const std::pair key{rowAt(row).file, rowAt(row).offset};
    if (!m_texts.contains(key)) {
        const Result<Json> record = m_snapshot.record(rowAt(row));
        const RecordText text = record ? RecordText::of(*record, m_host.home)
                                       : RecordText{.summary = record.error().text(), .icon = "warning"};
        m_texts.insert(key, new RecordText(text));
    }
    return *m_texts[key];
}

QVariant AuditModel::data(const QModelIndex &index, int role) const
{
    static constexpr std::array cells{&RecordText::time,     &RecordText::event,     &RecordText::summary,
                                      &RecordText::result,   &RecordText::decidedBy, &RecordText::agent,
                                      &RecordText::workspace};
    if (!index.isValid())
        return {};
    const RecordText &text = textAt(index.row());
    if (role == Qt::DisplayRole)
        return text.*cells.at(index.column());
    if (role == Qt::ToolTipRole)
        return plainToolTip(text.*cells.at(index.column()));
    if (role == Qt::DecorationRole && index.column() == Event)
        return themedIcon(text.icon);
    if (role == Qt::ForegroundRole && index.column() == Outcome)
        return toneColor(text.tone);
    if (role == Qt::ForegroundRole && (index.column() == Time || text.result.isEmpty()))
        return toneColor(Tone::Neutral);
    return {};
}

QVariant AuditModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Time"),       tr("Event"), tr("What"),     tr("Result"),
                       tr("Decided by"), tr("Agent"), tr("Workspace")}
        .value(section);
}

} // namespace cordon::center
