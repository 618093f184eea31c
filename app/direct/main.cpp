// Runs a command that a person typed into the window after "!": through the pipeline, but with no review or sandbox.
//
// This is a program of its own because agents may start `cordon` without a question, so nothing that they could pass
// to `cordon` may lead here. It has no privilege: whoever can start it outside the sandbox could start a shell too.

#include "app/i18n/language.h"
#include "core/background/run_list.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/run/direct_request.h"
#include "core/run/pipeline.h"
#include "platform/platform.h"

#include <QCoreApplication>
#include <QFile>
#include <sys/socket.h>
#include <unistd.h>

namespace cordon {
namespace {

void say(const Message &notice)
{
    // There is nowhere left to report that standard error failed.
    std::ignore = writeAll(STDERR_FILENO, "cordon: " + notice.text().toUtf8() + '\n');
}

// The request comes only over a Unix socket on standard input, which no argument, variable, pipe or redirect can be.
Result<DirectRequest> receiveRequest()
{
    sockaddr_storage address{};
    socklen_t size = sizeof address;
    QFile input;
    if (::getsockname(STDIN_FILENO, reinterpret_cast<sockaddr *>(&address), &size) != 0 ||
        address.ss_family != AF_UNIX || !input.open(STDIN_FILENO, QIODevice::ReadOnly))
        return Error{msg("Run", "Only the control center starts this program. Use “cordon run”.")};
    const QByteArray bytes = input.readAll();
    if (::dup2(STDOUT_FILENO, STDIN_FILENO) < 0) // That is the window's terminal.
        return systemError(msg("Run", "Cannot connect the command's streams: %1"));
    return DirectRequest::parse(bytes);
}

int runDirectly(const Host &host, const DirectRequest &typed)
{
    installMessages(typed.language);
    RunListing listing;
    RunRequest request{.text = typed.command.toUtf8(),
                       .currentFolder = typed.workspace,
                       .workspace = typed.workspace,
                       .agent = typed.agent,
                       .mode = RunMode::Direct,
                       .notify = say};
    request.starting = [&](const RunOutcome &run) {
        return listing.open(host, RunInfo::startedHere(run, typed.command, typed.agent));
    };
    const RunOutcome outcome = runCommand(host, platformBackend(), request);
    for (const Message &notice : outcome.notices())
        say(notice);
    if (const Result<> saved = saveFile(typed.reportFile, dumpJson(outcome.toJson())); !saved)
        say(saved.error().message());
    return outcome.status();
}

} // namespace
} // namespace cordon

int main(int argc, char **argv)
{
    using namespace cordon;
    const QCoreApplication application(argc, argv);
    installMessages(systemLanguage());
    const Result<Host> host = Host::fromEnvironment(QProcessEnvironment::systemEnvironment());
    const Result<DirectRequest> request = host ? receiveRequest() : host.error();
    if (request)
        return runDirectly(*host, *request);
    say(request.error().message());
    return StatusFailed;
}
