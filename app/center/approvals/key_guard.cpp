#include "app/center/approvals/key_guard.h"

#include <QKeyEvent>

namespace cordon::center {

void KeyGuard::hold()
{
    m_held.setRemainingTime(reactionTime);
    m_justClicked = {};
}

void KeyGuard::noteActivation()
{
    if (m_justClicked.hasExpired())
        hold();
}

void KeyGuard::trustClick()
{
    m_held = {};
    m_justClicked.setRemainingTime(reactionTime);
}

bool KeyGuard::isStray(const QKeyEvent &key, bool goesToTextField) const
{
    const bool isText = !key.text().isEmpty() && key.text().at(0).isPrint() && key.key() != Qt::Key_Space &&
                        !key.modifiers().testFlag(Qt::ControlModifier);
    return !m_held.hasExpired() || (isText && !goesToTextField);
}

} // namespace cordon::center
