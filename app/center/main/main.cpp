#include "app/center/control_center.h"
#include "app/center/page_list.h"
#include "app/center/single_instance.h"
#include "app/i18n/language.h"
#include "core/session/workspace.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>

namespace cordon::center {
namespace {

Result<Opening> parseArguments(const Host &host)
{
    QStringList pages;
    for (const PageEntry &entry : pageList())
        pages << entry.name;
    QStringList codes;
    for (const Language &language : languages())
        codes << language.code;

    QCommandLineParser parser;
    parser.setApplicationDescription(msg("Window", "Cordon’s control center.").text());
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({
        {"page", msg("Window", "Open this page: %1.").arg(pages.join(", ")).text(), "NAME"},
        {"lang", msg("Window", "Use this language: %1.").arg(codes.join(", ")).text(), "CODE"},
        {"workspace", msg("Window", "Show this workspace.").text(), "DIR"},
        {"approver", msg("Window", "Show only the requests that wait for approval.").text()},
        {"tray", msg("Window", "Start in the tray, with no window.").text()},
    });
    parser.process(QApplication::arguments());

    if (!parser.positionalArguments().isEmpty())
        return Error{msg("Window", "Unexpected argument “%1”.").arg(parser.positionalArguments().first())};
    for (const auto &[option, allowed] : {std::pair{"page", pages}, std::pair{"lang", codes}}) {
        if (parser.isSet(option) && !allowed.contains(parser.value(option)))
            return Error{msg("Window", "--%1 takes one of these: %2.").arg(option).arg(allowed.join(", "))};
    }
    const bool inTray = parser.isSet("tray");
    Opening opening{inTray || parser.isSet("approver"), parser.value("page"), parser.value("lang"), {}, inTray};
    const Result<QString> workspace = findWorkspace(host, QDir::currentPath(), parser.value("workspace"));
    if (!workspace && parser.isSet("workspace"))
        return workspace.error();
    if (!opening.onlyApprover)
        opening.workspace = workspace.valueOr({});
    return opening;
}

int runControlCenter()
{
    const Result<Host> host = Host::fromEnvironment(QProcessEnvironment::systemEnvironment());
    const Result<Opening> opening = host ? parseArguments(*host) : host.error();
    if (!opening) {
        std::fprintf(stderr, "cordon-center: %s\n", qUtf8Printable(opening.error().text()));
        return 2;
    }
    SingleInstance instance(*host);
    if (instance.handOver(*opening))
        return 0;
    ControlCenter center(*host, *opening);
    QObject::connect(&instance, &SingleInstance::opened, &center, &ControlCenter::open);
    // quit() would close the popup first, and closing it is an answer.
    QObject::connect(&center, &ControlCenter::finished, [] { QApplication::exit(); });
    return QApplication::exec();
}

} // namespace
} // namespace cordon::center

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QApplication::setApplicationVersion(CORDON_VERSION);
    QApplication::setDesktopFileName("cordon");
    QApplication::setWindowIcon(QIcon(":/icons/cordon.svg"));
    QApplication::setQuitOnLastWindowClosed(false);
    cordon::installMessages(cordon::systemLanguage());
    const int status = cordon::center::runControlCenter();
    cordon::center::AsyncTask::waitForAll();
    return status;
}
