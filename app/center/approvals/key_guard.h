#pragma once

#include <QDeadlineTimer>

class QKeyEvent;

namespace cordon::center {

/// Tells keys that were meant for the popup from those that were meant for another window.
///
/// Some desktops give a new window the focus regardless. Typing that carries on is then dropped until it pauses, and
/// any later letter outside a text field starts that over, so that no mix of Tab and Space in it reaches a button.
class KeyGuard {
public:
    /// Longer than a double click, and than the gap between two keys of someone who is typing.
    static constexpr std::chrono::milliseconds reactionTime{800};

    /// The popup shows something new.
    void hold();
    /// It has got the focus, perhaps by the click that trustClick() has just been told of.
    void noteActivation();
    /// A click into a text field is plain intent.
    void trustClick();
    [[nodiscard]] bool isStray(const QKeyEvent &key, bool goesToTextField) const;

private:
    QDeadlineTimer m_held;
    QDeadlineTimer m_justClicked;
};

} // namespace cordon::center
