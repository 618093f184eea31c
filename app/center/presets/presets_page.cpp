#include "app/center/presets/presets_page.h"

#include "app/center/presets/preset_picker.h"
#include "core/settings/presets.h"

#include <QVBoxLayout>

namespace cordon::center {

PresetsPage::PresetsPage(AppState &state) : Page(state), m_picker(new PresetPicker(state, this))
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_picker);
}

void PresetsPage::reveal(const QString &subject)
{
    m_picker->choose(findPreset(subject));
}

bool PresetsPage::hasUnsavedEdits() const
{
    return m_picker->hasChoice();
}

bool PresetsPage::save()
{
    return m_picker->apply();
}

void PresetsPage::discardEdits()
{
    m_picker->choose(nullptr);
}

void PresetsPage::refresh()
{
    m_picker->refresh();
}

} // namespace cordon::center
