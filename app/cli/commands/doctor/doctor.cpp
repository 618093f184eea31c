#include "core/doctor/doctor.h"

#include "app/cli/context.h"
#include "app/cli/output.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "platform/platform.h"

namespace cordon::cli {
namespace {

void printFindings(const Findings &findings)
{
    qsizetype width = 0;
    for (const Finding &finding : findings)
        width = std::max(width, finding.stateTitle().text().size() + 2);
    const QString indent(width, u' ');
    for (const Finding &finding : findings) {
        printLine(finding.stateTitle().text().leftJustified(width) + finding.check.title.text() + ": " +
                  finding.summary.text());
        for (const QString &line : finding.detail.split(u'\n', Qt::SkipEmptyParts))
            printLine(indent + "> " + visible(line));
        if (!finding.fix.isEmpty())
            printLine(indent + finding.fix.text());
        if (!finding.command.isEmpty())
            printLine(indent + "  " + visible(finding.command));
    }
}

int runDoctor(const Invocation &invocation)
{
    if (!invocation.positional.isEmpty())
        return usageError("doctor", msg("Cli", "The doctor takes only options."));
    const Result<QString> workspace = workspaceFor(invocation);
    if (!workspace)
        return fail(workspace.error(), BadUsage);

    const Diagnosis diagnosis = diagnose(invocation.host, platformBackend(), *workspace, invocation.value("settings"));
    if (invocation.wantsJson())
        printJson(diagnosis.toJson());
    else
        printFindings(diagnosis.findings);
    return diagnosis.worst() == Finding::State::Problem ? Failure : Success;
}

Command describeDoctor()
{
    return {"doctor",
            msg("Cli", "Try the sandbox, and name each problem with its fix."),
            {"[OPTIONS]"},
            {jsonOption(), workspaceOption(), settingsOption()},
            runDoctor};
}

CORDON_COMMAND(describeDoctor)

} // namespace
} // namespace cordon::cli
