#pragma once

#include "app/center/audit/record_text.h"
#include "app/center/widgets/async_task.h"
#include "core/audit/reader.h"

#include <QAbstractTableModel>
#include <QCache>

namespace cordon::center {

/// The records that match a filter, newest first. It keeps only where they are, and reads the rows that are shown.
class AuditModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Time, Event, Summary, Outcome, DecidedBy, Agent, Workspace, ColumnCount };

    AuditModel(Host host, QObject *parent);

    /// Searches in the background: first for a screenful, then for the rest.
    void search(const AuditFilter &filter);
    /// Adds what was logged since, unless a search is under way.
    void catchUp();
    void retranslate();

    [[nodiscard]] bool isSearching() const { return m_isSearching; }
    [[nodiscard]] const AuditFilter &filter() const { return m_filter; }
    [[nodiscard]] const AuditSnapshot &snapshot() const { return m_snapshot; }
    [[nodiscard]] const AuditRow &rowAt(int row) const { return m_rows[m_rows.size() - 1 - row]; }
    /// Logs that could not be read.
    [[nodiscard]] const QList<Error> &problems() const { return m_problems; }

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    /// A search began or ended, or records arrived.
    void progressed();

private:
    struct Found;
    void searchRest();
    void replaceRows(Found found);
    void addNewer(Found found);
    [[nodiscard]] const RecordText &textAt(int row) const;

    Host m_host;
    AuditFilter m_filter;
    AuditSnapshot m_snapshot;
    std::vector<AuditRow> m_rows; // Oldest first, so that a new record is a cheap append.
    QList<Error> m_problems;
    bool m_isSearching = false;
    mutable QCache<std::pair<qint32, qint64>, RecordText> m_texts{1000};
    AsyncTask m_task;
};

} // namespace cordon::center
