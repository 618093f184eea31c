#pragma once

#include "app/center/audit/audit_model.h"

#include <QTableView>
#include <QTimer>

namespace cordon::center {

/// Shows an AuditModel. Where room is short, the less important columns go before the command's narrows.
class EntryTable : public QTableView {
    Q_OBJECT

public:
    explicit EntryTable(QWidget *parent = nullptr);

    /// The time, the command and the result always show. `optional` columns go from the last to the first.
    void showEntries(AuditModel *model, const QList<AuditModel::Column> &optional);
    /// -1 if none is selected.
    [[nodiscard]] int selectedRow() const;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitColumns();
    void keepPlace(int first, int last);

    QList<AuditModel::Column> m_optional;
    QTimer m_fitting;
};

} // namespace cordon::center
