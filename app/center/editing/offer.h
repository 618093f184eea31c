#pragma once

#include "app/center/widgets/message_bar.h"

namespace cordon::center {

struct Offer {
    QString text;
    std::function<void()> action;
};

/// Shows a message with buttons. One that is already there stays as it is, so that its buttons keep the focus.
void showWithOffers(MessageBar &bar, Tone tone, const QString &text, const QList<Offer> &offers);

} // namespace cordon::center
