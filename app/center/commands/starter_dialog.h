#pragma once

#include <QDialog>

namespace cordon {
class SettingsDraft;
struct StarterUpdate;
} // namespace cordon

namespace cordon::center {

/// Shows what the newer starter rules would change, in review and in the settings file.
class StarterDialog : public QDialog {
    Q_OBJECT

public:
    StarterDialog(const StarterUpdate &update, const SettingsDraft &before, const SettingsDraft &after,
                  QWidget *parent);
};

} // namespace cordon::center
