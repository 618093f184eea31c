#include "app/center/app_state.h"
#include "app/center/main_window.h"
#include "app/center/widgets/theme.h"
#include "core/workspace/workspace.h"

#include <QApplication>
#include <QDir>

int main(int argc, char **argv)
{
    using namespace cordon;
    const QApplication application(argc, argv);
    const Result<Host> host = Host::fromEnvironment(QProcessEnvironment::systemEnvironment());
    if (!host)
        return 1;
    center::applyTheme(center::Theme::System);
    center::AppState state(*host, findWorkspace(*host, QDir::currentPath()).valueOr({}));
    center::MainWindow window(state);
    window.openPage(QApplication::arguments().value(2, "overview"));
    window.show();
    const int status = QApplication::exec();
    center::Job::waitForAll();
    return status;
}
