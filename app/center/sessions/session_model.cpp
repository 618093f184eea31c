#include "app/center/sessions/session_model.h"

#include "app/center/widgets/cells.h"

#include <QDateTime>

namespace cordon::center {
namespace {

// Only the rows that were asked for last get a summary, so those that were scrolled past cost nothing. Summaries are
// made in small batches, so that the first ones appear early.
constexpr qsizetype mostWantedRows = 40;
constexpr qsizetype countedAtOnce = 4;

} // namespace

SessionModel::SessionModel(Host host, QObject *parent) : QAbstractListModel(parent), m_host(std::move(host))
{
    m_countSoon.setSingleShot(true);
    connect(&m_countSoon, &QTimer::timeout, this, &SessionModel::countWanted);
}

void SessionModel::setFilter(const QString &workspace, qint64 since)
{
    m_workspace = workspace;
    m_since = since;
    applyFilter();
}

void SessionModel::catchUp()
{
    if (m_listing.isBusy())
        return;
    m_listing.start(
        [host = m_host, known = m_all] {
            const Result<AuditSnapshot> logs = AuditSnapshot::take(host);
            return std::pair(logs, logs ? listSessionHeads(*logs, known) : QList<SessionHead>());
        },
        [this](const auto &found) {
            m_problem = found.first ? std::nullopt : std::optional(found.first.error());
            m_logs = found.first.valueOr({});
            m_all = found.second;
            m_isLoaded = true;
            applyFilter();
        });
}

void SessionModel::retranslate()
{
    m_counting.cancel();
    m_summaries.clear();
}

void SessionModel::applyFilter()
{
    QList<SessionHead> shown = m_all;
    shown.removeIf([this](const SessionHead &head) {
        return head.log.modified < m_since || (!m_workspace.isEmpty() && head.workspace != m_workspace);
    });
    if (shown.size() != m_shown.size()) {
        beginResetModel();
        m_shown = shown;
        endResetModel();
    } else if (std::exchange(m_shown, shown) != shown) {
        emit dataChanged(index(0), index(rowCount() - 1));
    }
    emit loaded();
}

SessionModel::Summary SessionModel::summaryAt(int row) const
{
    const SessionHead &head = m_shown[row];
    const auto known = m_summaries.constFind(head.id);
    if ((known == m_summaries.cend() || known->log != head.log) && !m_wanted.contains(head)) {
        m_wanted << head;
        if (m_wanted.size() > mostWantedRows)
            m_wanted.removeFirst();
        m_countSoon.start();
    }
    if (known != m_summaries.cend())
        return *known;
    return {{},
            SessionText::title({head.agent}, head.workspace),
            shortTime(QDateTime::fromMSecsSinceEpoch(head.log.modified))};
}

void SessionModel::countWanted()
{
    m_wanted.removeIf([this](const SessionHead &head) { return m_summaries.value(head.id).log == head.log; });
    if (m_wanted.isEmpty() || m_counting.isBusy())
        return;
    const QList<SessionHead> heads = m_wanted.mid(0, countedAtOnce);
    QStringList ids;
    for (const SessionHead &head : heads)
        ids << head.id;
    m_counting.start(
        [host = m_host, logs = m_logs, ids] { return reportSessions(host, logs, ids, SessionFiles::Included); },
        [this, heads](const QList<SessionReport> &reports) {
            for (qsizetype number = 0; number < heads.size(); ++number) {
                const SessionReport &report = reports[number];
                m_summaries[report.id] = {heads[number].log, SessionText::title(report.agents, report.workspace),
                                          SessionText::period(report), SessionText::facts(report)};
                m_wanted.removeAll(heads[number]);
            }
            if (!m_shown.isEmpty())
                emit dataChanged(index(0), index(rowCount() - 1));
            m_countSoon.start();
        });
}

int SessionModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

QVariant SessionModel::data(const QModelIndex &index, int role) const
{
    if (index.isValid() && role == Qt::ToolTipRole)
        return plainToolTip(headAt(index.row()).workspace + u'\n' + headAt(index.row()).id);
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    const Summary summary = summaryAt(index.row());
    QStringList parts{summary.title, summary.period};
    for (const SessionText::Fact &fact : summary.facts)
        parts << fact.text;
    return parts.join(", ");
}

} // namespace cordon::center
