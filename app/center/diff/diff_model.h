#pragma once

#include "core/formats/diff.h"

#include <QAbstractTableModel>

namespace cordon::center {

/// The rows of a side-by-side view, with the old text in column 0. Long unchanged stretches are folded.
class DiffModel : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Side {
        int line = 0;        ///< 0 where this side has none.
        QString text;        ///< With invisible characters made visible.
        int offset = 0;      ///< Where `text` starts in its line: a very long line takes several rows.
        int changedFrom = 0; ///< The part of the line that differs from the other side's.
        int changedTo = 0;
    };
    struct Row {
        std::array<Side, 2> sides;
        bool isChanged = false;
        QList<DiffRow> folded; ///< The unchanged lines that this row stands for.
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setDiff(const TextDiff &diff);
    void setTitles(const QString &before, const QString &after);
    void unfold(int row);
    [[nodiscard]] const Row &at(int row) const { return m_rows[row]; }

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QList<Row> m_rows;
    QStringList m_titles;
};

/// A line as the view shows it.
[[nodiscard]] QString shownDiffLine(const QString &line);

} // namespace cordon::center
