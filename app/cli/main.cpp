#include "app/cli/command.h"
#include "app/cli/output.h"
#include "app/i18n/language.h"

#include <QCoreApplication>
#include <QFile>
#include <cstdio>
#include <fcntl.h>
#include <unistd.h>

namespace cordon::cli {
namespace {

// With a standard stream closed, the next file to be opened would take its place and be handed to the command.
void fillClosedStreams()
{
    int descriptor = -1;
    do {
        descriptor = ::open("/dev/null", O_RDWR);
    } while (descriptor >= 0 && descriptor <= STDERR_FILENO);
    ::close(descriptor);
}

int openControlCenter(char **argv)
{
    const Result<Host> host = Host::fromEnvironment(QProcessEnvironment::systemEnvironment());
    if (!host)
        return fail(host.error());
    if (!host->hasDisplay()) {
        printOverview();
        return Success;
    }
    const QString center = siblingProgram("cordon-center");
    QByteArray program = QFile::encodeName(center);
    argv[0] = program.data();
    ::execv(program, argv);
    return fail(systemError(msg("Cli", "Cannot start the control center: %1"), center));
}

// Taking Qt and its libraries apart would cost each command a millisecond, and frees nothing that the kernel does not.
[[noreturn]] void leave(int status)
{
    std::ignore = std::fflush(nullptr);
#ifdef CORDON_SANITIZE
    std::exit(status); // The search for leaks runs at exit.
#else
    ::_exit(status);
#endif
}

int start(int argc, char **argv)
{
    fillClosedStreams();
    // Qt must not see the arguments: it would take some that belong to the command.
    int ownCount = 1;
    const QCoreApplication application(ownCount, argv);
    installMessages(systemLanguage());

    const QByteArrayList arguments(argv + 1, argv + argc);
    const QByteArray first = arguments.value(0);
    if (first == "help" && arguments.size() == 2)
        return dispatch({arguments[1], "--help"});
    if (first == "--help" || first == "-h" || first == "help") {
        printOverview();
        return Success;
    }
    if (first == "--version") {
        printLine(QString("cordon " CORDON_VERSION));
        return Success;
    }
    if (arguments.isEmpty() || first.startsWith("--page") || first.startsWith("--lang"))
        return openControlCenter(argv);
    leave(dispatch(arguments));
}

} // namespace
} // namespace cordon::cli

int main(int argc, char **argv)
{
    return cordon::cli::start(argc, argv);
}
