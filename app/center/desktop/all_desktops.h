#pragma once

class QWidget;

namespace cordon::center {

/// Asks an X11 window manager to show the window on every desktop. Call it before each showing. Wayland and macOS offer
/// no such request, so it does nothing there.
void keepOnAllDesktops(QWidget &window);

} // namespace cordon::center
