#pragma once

#include "app/center/editing/settings_session.h"

#include <QWidget>

class QButtonGroup;

namespace cordon::center {

namespace Ui {
class PresetPicker;
}

/// The six cards, and what choosing one would change in the user's settings.
class PresetPicker : public QWidget {
    Q_OBJECT

public:
    PresetPicker(AppState &state, QWidget *parent);
    ~PresetPicker() override;

    /// Reads the settings again, and sets all texts.
    void refresh();
    /// Null goes back to the current one.
    void choose(const Preset *preset);
    [[nodiscard]] bool hasChoice() const { return m_session.draft().isModified(); }
    /// False if the choice is still unsaved.
    bool apply();
    void focusCards();

signals:
    void applied();

private:
    void showCards(const Preset *current);
    void showNote(const Preset *current);
    void showPreview(const Settings &before);

    std::unique_ptr<Ui::PresetPicker> m_ui;
    SettingsSession m_session;
    QButtonGroup *m_cards;
    const Preset *m_chosen = nullptr;
};

} // namespace cordon::center
