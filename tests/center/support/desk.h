#pragma once

#include "app/center/app_state.h"
#include "app/center/main_window.h"
#include "app/center/page.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

class QDialog;

namespace cordon::test {

/// The widget of this name below `parent`. A missing one ends the test program.
template <typename T>
T *child(const QObject *parent, const QString &name = {})
{
    T *found = parent->findChild<T *>(name);
    if (!found)
        qFatal("There is no %s named '%s'", T::staticMetaObject.className(), qPrintable(name));
    return found;
}

/// The real window, shown and active on a World's workspace, with its settings loaded.
class Desk {
public:
    Desk(const World &world, const QString &page);
    ~Desk();
    Q_DISABLE_COPY_MOVE(Desk)

    template <typename T>
    [[nodiscard]] T *find(const QString &name = {}) const
    {
        return child<T>(window.currentPage(), name);
    }

    center::AppState state;
    center::MainWindow window;
};

/// Calls `act` once the next modal dialog is open. Call it before the click that opens the dialog.
void onNextDialog(const std::function<void(QDialog &)> &act);

/// The text of every visible label below `widget`, one a line.
[[nodiscard]] QString shownText(const QWidget *widget);
/// Clicks the visible button below `widget` that has this text, once there is one that is enabled.
void press(const QWidget *widget, const QString &text);

} // namespace cordon::test
