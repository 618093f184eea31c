#pragma once

#include "core/audit/reader.h"

#include <QFrame>

namespace cordon::center {

/// Commands and blocks of each hour, as pairs of bars.
class ActivityChart : public QFrame {
    Q_OBJECT

public:
    explicit ActivityChart(QWidget *parent = nullptr);

    void setHours(const QList<AuditHour> &hours);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] QRectF plot() const;
    [[nodiscard]] QStringList totals() const;
    void paintLegend(QPainter &painter) const;

    QList<AuditHour> m_hours;
};

} // namespace cordon::center
