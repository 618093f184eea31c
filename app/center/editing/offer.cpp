#include "app/center/editing/offer.h"

#include <QPushButton>

namespace cordon::center {

void showWithOffers(MessageBar &bar, Tone tone, const QString &text, const QList<Offer> &offers)
{
    if (bar.text() == text &&
        std::ranges::equal(bar.findChildren<QPushButton *>(), offers, {}, &QPushButton::text, &Offer::text))
        return;
    bar.showMessage(tone, text);
    for (const Offer &offer : offers)
        bar.addButton(offer.text, offer.action);
}

} // namespace cordon::center
