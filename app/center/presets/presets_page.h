#pragma once

#include "app/center/page.h"

namespace cordon::center {

class PresetPicker;

class PresetsPage : public Page {
    Q_OBJECT

public:
    explicit PresetsPage(AppState &state);

    /// Previews the preset of this name.
    void reveal(const QString &subject) override;
    [[nodiscard]] bool hasUnsavedEdits() const override;
    bool save() override;
    void discardEdits() override;

protected:
    void refresh() override;
    void retranslate() override {}

private:
    PresetPicker *m_picker;
};

} // namespace cordon::center
