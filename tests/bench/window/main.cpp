// Usage: bench-window audit|sessions. It fails if the page misses a target.

#include "tests/bench/window/measure.h"

#include <QApplication>

int main(int argc, char **argv)
{
    using namespace cordon;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qSetMessagePattern("%{if-fatal}%{message}%{endif}"); // That platform warns at each change of a layout.
    const QApplication application(argc, argv);
    center::applyTheme(center::Theme::Light);
    const bool isAudit = QApplication::arguments().value(1) == u"audit";
    return (isAudit ? test::measureAuditPage(1'000'000) : test::measureSessionsPage(5000, 20'000)) ? 0 : 1;
}
