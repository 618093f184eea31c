#pragma once

#include "app/center/widgets/theme.h"

#include <QLabel>

namespace cordon::center {

/// A word or two on a tinted pill, for a state or an origin.
class Badge : public QLabel {
    Q_OBJECT

public:
    explicit Badge(QWidget *parent = nullptr);

    /// An empty text hides it.
    void setState(Tone tone, const QString &text);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone = Tone::Neutral;
};

} // namespace cordon::center
