#pragma once

#include "app/center/editing/setting_control.h"

class QCheckBox;
class QLabel;

namespace cordon {
struct StarterGroup;
}

namespace cordon::center {

/// A switch for each group of starter rules. Its tool tip lists the rules.
class StarterControl : public SettingControl {
    Q_OBJECT

public:
    StarterControl(SettingsSession &session, const SettingKey &key, QWidget *parent);

    void display(const SettingView &view) override;

private:
    struct Switch {
        const StarterGroup *group;
        QCheckBox *box;
        QLabel *heading; ///< Null unless it is the first group with its effect.
    };

    QList<Switch> m_switches;
};

} // namespace cordon::center
