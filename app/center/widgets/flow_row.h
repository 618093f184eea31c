#pragma once

#include <QWidget>

namespace cordon::center {

/// A row of widgets that continues on further lines where it has no room. In a form, put the widgets into it with no
/// layout.
class FlowRow : public QWidget {
    Q_OBJECT

public:
    explicit FlowRow(QWidget *parent = nullptr);

protected:
    void childEvent(QChildEvent *event) override;
};

} // namespace cordon::center
