#pragma once

#include <QScrollArea>
#include <functional>

class QVBoxLayout;

namespace cordon {
struct SettingKey;
}

namespace cordon::center {

class SettingsSession;

/// A scrolling column of cards, each with the rows of some settings.
class SettingsForm : public QScrollArea {
    Q_OBJECT

public:
    SettingsForm(SettingsSession &session, QWidget *parent);

    /// Adds a card of the keys that `picks`, in the order of settingKeys().
    void addKeys(const std::function<bool(const SettingKey &)> &picks);
    void addWidget(QWidget *card);

private:
    SettingsSession &m_session;
    QVBoxLayout *m_column;
};

/// The name without its last part: "sandbox.network" for "sandbox.network.enabled".
[[nodiscard]] QString sectionOf(const SettingKey &key);

} // namespace cordon::center
