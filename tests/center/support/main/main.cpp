#include "app/center/widgets/async_task.h"
#include "app/center/widgets/theme.h"
#include "tests/support/suite.h"

#include <QApplication>

// The entry point of every test program that drives widgets.
int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("CORDON_TEST_PLATFORM", "offscreen").toUtf8());
    const QApplication application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    cordon::center::applyTheme(cordon::center::Theme::Light);
    const int status = cordon::test::runSuites(QApplication::arguments());
    cordon::center::AsyncTask::waitForAll();
    return status;
}
