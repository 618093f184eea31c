#include "core/run/missing_needs.h"

#include "core/credentials/http/missing_credentials.h"
#include "core/sandbox/environment.h"
#include "core/sandbox/withheld.h"
#include "core/workspace/context.h"

#include <algorithm>

namespace cordon {
namespace {

QList<Violation> findLackOfCredentials(const Execution &run, const RunOutcome &outcome, const QByteArray &errors)
{
    const auto isAboutCredential = [](const Violation &known) { return known.kind == ViolationKind::Credential; };
    if (!run.context.settings.sandbox.network.enabled || std::ranges::any_of(outcome.violations, isAboutCredential))
        return {};
    return findMissingCredentials(run.plan.review.command, errors, run.plan.files.home.credentials, run.session);
}

} // namespace

QList<Violation> findMissingNeeds(const Execution &run, const RunOutcome &outcome, const QByteArray &errors)
{
    const bool failedByItself = outcome.kind == RunOutcome::Kind::Exited || outcome.kind == RunOutcome::Kind::Signalled;
    if (!failedByItself || outcome.status() == 0)
        return {};
    const Context &context = run.context;
    const ReviewRequest &review = run.plan.review;
    const FailedCommand command{(review.assignments + QStringList{review.command}).join(u' '), errors,
                                sandboxEnvironment(context.host, context.settings, run.plan.files)};
    return findLackOfCredentials(run, outcome, errors) +
           findWithheldVariables(command, context.host.environment, context.settings) +
           findWithheldGpu(errors, context.settings.sandbox.allowGpu ? QStringList() : gpuDevices());
}

} // namespace cordon
