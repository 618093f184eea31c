#pragma once

#include <QAbstractButton>

class QLabel;

namespace cordon {
struct Preset;
}

namespace cordon::center {

class Badge;

/// One preset to choose: where commands run, and who decides.
class PresetCard : public QAbstractButton {
    Q_OBJECT

public:
    PresetCard(const Preset &preset, QWidget *parent);

    [[nodiscard]] const Preset &preset() const { return m_preset; }
    void showState(bool isCurrent, bool isLocked);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const Preset &m_preset;
    QLabel *m_title;
    Badge *m_state;
    Badge *m_danger;
    QLabel *m_place;
    QLabel *m_decider;
};

} // namespace cordon::center
