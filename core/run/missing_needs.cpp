#include "core/run/missing_needs.h"

#include "core/sandbox/environment.h"
#include "core/sandbox/withheld.h"
#include "core/workspace/context.h"

namespace cordon {

QList<Violation> findMissingNeeds(const Execution &run, const RunOutcome &outcome, const QByteArray &errors)
{
    const bool failedByItself = outcome.kind == RunOutcome::Kind::Exited || outcome.kind == RunOutcome::Kind::Signalled;
    if (!failedByItself || outcome.status() == 0)
        return {};
    const Context &context = run.context;
    const ReviewRequest &review = run.plan.review;
    const FailedCommand command{(review.assignments + QStringList{review.command}).join(u' '), errors,
                                sandboxEnvironment(context.host, context.settings, run.plan.files)};
    return findWithheldVariables(command, context.host.environment, context.settings) +
           findWithheldGpu(errors, context.settings.sandbox.allowGpu ? QStringList() : gpuDevices());
}

} // namespace cordon
