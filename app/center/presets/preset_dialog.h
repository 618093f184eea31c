#pragma once

#include <QDialog>

namespace cordon::center {

class AppState;

/// The preset picker on its own: `PresetDialog(state, this).exec()`. It saves the choice itself, and is then accepted.
class PresetDialog : public QDialog {
    Q_OBJECT

public:
    PresetDialog(AppState &state, QWidget *parent);
};

} // namespace cordon::center
