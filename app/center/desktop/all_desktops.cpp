#include "app/center/desktop/all_desktops.h"

#include <QGuiApplication>
#include <QWidget>

#ifdef Q_OS_LINUX
#include <xcb/xcb.h>
#endif

namespace cordon::center {

void keepOnAllDesktops([[maybe_unused]] QWidget &window)
{
#ifdef Q_OS_LINUX
    if (QGuiApplication::platformName() != u"xcb")
        return;
    constexpr std::string_view name = "_NET_WM_DESKTOP";
    constexpr quint32 all = 0xffffffff;
    xcb_connection_t *server = qGuiApp->nativeInterface<QNativeInterface::QX11Application>()->connection();
    const QScopedPointer<xcb_intern_atom_reply_t, QScopedPointerPodDeleter> property(
        xcb_intern_atom_reply(server, xcb_intern_atom(server, 0, name.size(), name.data()), nullptr));
    if (property) {
        xcb_change_property(server, XCB_PROP_MODE_REPLACE, static_cast<xcb_window_t>(window.winId()), property->atom,
                            XCB_ATOM_CARDINAL, 32, 1, &all);
    }
#endif
}

} // namespace cordon::center
