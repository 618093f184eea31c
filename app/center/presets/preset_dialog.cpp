#include "app/center/presets/preset_dialog.h"

#include "app/center/app_state.h"
#include "app/center/presets/preset_picker.h"

#include <QVBoxLayout>

namespace cordon::center {

PresetDialog::PresetDialog(AppState &state, QWidget *parent) : QDialog(parent)
{
    setWindowTitle(tr("Choose a preset"));
    auto *picker = new PresetPicker(state, this);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(18, 18, 18, 18);
    column->addWidget(picker);
    connect(picker, &PresetPicker::applied, this, &QDialog::accept);
    connect(picker, &PresetPicker::kept, this, &QDialog::reject);
    connect(&state, &AppState::changed, picker, &PresetPicker::refresh);
    picker->refresh();
    picker->focusCards();
    resize(1000, 600);
}

} // namespace cordon::center
