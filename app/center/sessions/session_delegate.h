#pragma once

#include <QStyledItemDelegate>

namespace cordon::center {

/// Draws a row of a SessionModel: who worked where and when, and below that the counts.
class SessionDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};

} // namespace cordon::center
