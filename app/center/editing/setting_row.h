#pragma once

#include "app/center/editing/setting_control.h"

namespace cordon::center {

namespace Ui {
class SettingRow;
}

/// One setting: its title and help, its control, where its value comes from, and why a value does not count.
class SettingRow : public QWidget {
    Q_OBJECT

public:
    SettingRow(SettingsSession &session, const SettingKey &key, QWidget *parent);
    ~SettingRow() override;

    [[nodiscard]] SettingControl &control() const { return *m_control; }

signals:
    void trustRequested();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    void showOrigin(const SettingView &view);
    void showNote(const SettingView &view);

    std::unique_ptr<Ui::SettingRow> m_ui;
    SettingsSession &m_session;
    const SettingKey &m_key;
    SettingControl *m_control;
};

} // namespace cordon::center
