#pragma once

#include <QDialog>
#include <memory>

namespace cordon {
struct Preset;
}

namespace cordon::center {

namespace Ui {
class DangerDialog;
}

/// The second confirmation that every route to a danger preset passes. Enter and Escape both cancel.
class DangerDialog : public QDialog {
    Q_OBJECT

public:
    DangerDialog(const Preset &preset, QWidget *parent);
    ~DangerDialog() override;

private:
    std::unique_ptr<Ui::DangerDialog> m_ui;
};

} // namespace cordon::center
