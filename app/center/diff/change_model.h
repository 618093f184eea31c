#pragma once

#include "core/changes/path_change.h"

#include <QAbstractTableModel>

namespace cordon::center {

/// Changes to files: what happens, and to which path. Git's own files come last.
class ChangeModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setChanges(const QList<PathChange> &changes, const QString &workspace);
    [[nodiscard]] const QList<PathChange> &changes() const { return m_changes; }
    /// The row's place in changes().
    [[nodiscard]] qsizetype numberAt(int row) const { return m_numbers[row]; }

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;

private:
    QList<PathChange> m_changes;
    QList<qsizetype> m_numbers;
    QString m_workspace;
};

} // namespace cordon::center
