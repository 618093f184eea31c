#include "app/center/presets/preset_dialog.h"

#include "app/center/app_state.h"
#include "app/center/presets/preset_picker.h"

#include <QDialogButtonBox>
#include <QVBoxLayout>

namespace cordon::center {

PresetDialog::PresetDialog(AppState &state, QWidget *parent) : QDialog(parent)
{
    setWindowTitle(tr("Choose a preset"));
    auto *picker = new PresetPicker(state, this);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(18, 18, 18, 18);
    column->addWidget(picker, 1);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    column->addWidget(buttons);
    connect(picker, &PresetPicker::applied, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&state, &AppState::changed, picker, &PresetPicker::refresh);
    picker->refresh();
    picker->focusCards();
    resize(1000, 640);
}

} // namespace cordon::center
