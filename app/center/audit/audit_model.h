#pragma once

#include "app/center/audit/record_text.h"
#include "app/center/widgets/async_task.h"

#include <QAbstractTableModel>
#include <QCache>

#include <span>

namespace cordon::center {

/// The runs and other entries that match a filter. It keeps only where they are, and reads the rows that are shown.
class AuditModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Time, Agent, Summary, Outcome, Files, DecidedBy, Workspace, Session, ColumnCount };

    AuditModel(Host host, QObject *parent);

    /// Searches in the background: first for a screenful, then for the rest.
    void search(const AuditFilter &filter);
    /// Adds what was logged since, unless a search is under way.
    void catchUp();
    void retranslate();
    /// What the column of files says of each run, by its id.
    void setFileCells(const QHash<QString, QString> &cells);
    void setNewestFirst(bool isNewestFirst);

    [[nodiscard]] bool isNewestFirst() const { return m_isNewestFirst; }
    [[nodiscard]] bool isSearching() const { return m_isSearching; }
    [[nodiscard]] const AuditFilter &filter() const { return m_filter; }
    [[nodiscard]] const AuditSnapshot &snapshot() const { return m_snapshot; }
    [[nodiscard]] const AuditEntry &entryAt(int row) const { return m_entries[static_cast<size_t>(flipped(row))]; }
    /// It lasts until the next call.
    [[nodiscard]] const RecordText &textAt(int row) const;
    /// -1 if the run is not listed.
    [[nodiscard]] int rowOfRun(const QString &run) const;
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

    /// From a row to its place among the entries, and back.
    [[nodiscard]] int flipped(int number) const { return m_isNewestFirst ? rowCount() - 1 - number : number; }
    void searchRest();
    void replaceEntries(Found found);
    void merge(const Found &found);
    void insert(qsizetype place, std::span<const AuditEntry> entries);

    Host m_host;
    AuditFilter m_filter;
    AuditSnapshot m_snapshot;
    std::vector<AuditEntry> m_entries; // Oldest first, so that a new one is a cheap append.
    QList<Error> m_problems;
    QHash<QString, QString> m_fileCells;
    bool m_isSearching = false;
    bool m_isNewestFirst = true;
    mutable QCache<std::pair<qint32, qint64>, RecordText> m_texts{1000};
    AsyncTask m_task;
};

} // namespace cordon::center
