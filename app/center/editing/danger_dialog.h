#pragma once

#include "core/settings/dangers.h"
#include <QDialog>
#include <memory>

namespace cordon::center {

namespace Ui {
class DangerDialog;
}

/// The second confirmation that every route to a danger passes. Enter and Escape both cancel.
class DangerDialog : public QDialog {
    Q_OBJECT

public:
    DangerDialog(const Exposures &dangers, QWidget *parent);
    ~DangerDialog() override;

private:
    std::unique_ptr<Ui::DangerDialog> m_ui;
};

} // namespace cordon::center
