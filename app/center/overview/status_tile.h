#pragma once

#include "app/center/widgets/theme.h"

#include <QAbstractButton>

namespace cordon::center {

/// A card with one fact, which leads to the page about it. Its text() is the fact's name.
class StatusTile : public QAbstractButton {
    Q_OBJECT

public:
    explicit StatusTile(QWidget *parent = nullptr);

    void setState(Tone tone, const QString &value);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone = Tone::Neutral;
};

} // namespace cordon::center
