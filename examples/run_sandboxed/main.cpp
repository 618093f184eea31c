// Runs its argument as `cordon run -c` would: under the user's settings, reviewed, sandboxed and audited.

#include "core/run/pipeline.h"
#include "platform/platform.h"

#include <QCoreApplication>
#include <QDir>

namespace {

void say(const cordon::Message &message)
{
    std::fprintf(stderr, "%s\n", qUtf8Printable(message.text()));
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const auto host = cordon::Host::fromEnvironment(QProcessEnvironment::systemEnvironment());
    if (!host || argc != 2) {
        say(host ? cordon::Message::verbatim("Usage: run-sandboxed TEXT") : host.error().message());
        return cordon::StatusFailed;
    }

    const cordon::RunRequest request{.text = argv[1], .currentFolder = QDir::currentPath(), .notify = say};
    const cordon::RunOutcome outcome = cordon::runCommand(*host, *cordon::createBackend(CORDON_HELPER_FOLDER), request);

    if (!outcome.message.isEmpty())
        say(outcome.message);
    for (const cordon::Violation &violation : outcome.violations)
        say(violation.lines().first());
    return outcome.status();
}
