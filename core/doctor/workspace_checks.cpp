#include "core/base/text.h"
#include "core/doctor/checks.h"
#include "core/run/run_plan.h"
#include "core/sandbox/trial.h"
#include "core/trust/trust.h"
#include "core/workspace/context.h"

#include <algorithm>

namespace cordon {
namespace {

DoctorCheck trustCheck()
{
    return {"trust", msg("Doctor", "Trust")};
}

Finding describeTrust(const TrustReport &report, const QString &workspace)
{
    const QString where = " --workspace " + shellQuote(workspace);
    if (report.state == TrustState::None)
        return {trustCheck(), Finding::State::Good, {}, msg("Doctor", "This workspace has nothing that needs trust.")};
    if (report.state == TrustState::Trusted)
        return {trustCheck(), Finding::State::Good, {}, msg("Doctor", "This workspace is trusted.")};
    if (const auto item = std::ranges::find_if(report.items, &TrustItem::blocksApproval); item != report.items.end()) {
        return {trustCheck(), Finding::State::Warning, "unapprovable",
                msg("Doctor", "This workspace cannot be trusted while it holds %1. %2")
                    .arg(item->name())
                    .arg(item->formNote())};
    }
    if (report.state == TrustState::Changed) {
        return {trustCheck(),
                Finding::State::Warning,
                "changed",
                msg("Doctor", "This workspace's protected content changed after you approved it."),
                msg("Doctor", "Read the changes, and approve them if you expected them."),
                "cordon trust diff" + where};
    }
    return {trustCheck(),
            Finding::State::Note,
            "untrusted",
            msg("Doctor", "This workspace is not trusted, so its own rules and hosts do not apply."),
            msg("Doctor", "Read its protected content, and approve it if you trust it."),
            "cordon trust show" + where};
}

} // namespace

Findings checkWorkspaceRules(const Context &context, const Backend &backend)
{
    const DoctorCheck check{"workspace", msg("Doctor", "Workspace")};
    const Result<FilePolicy> files = filePolicyFor(context, backend);
    if (!files)
        return {{check, Finding::State::Problem, "rules", files.error().message()}};

    Findings findings;
    for (const Message &warning : files->warnings)
        findings << Finding{check, Finding::State::Warning, "grant-left-out", warning};
    const Message failure =
        trialFailure(tryInSandbox(backend, {context.host, context.settings.sandbox, context.workspace, *files}));
    if (!failure.isEmpty()) {
        findings << Finding{check,
                            Finding::State::Problem,
                            "start",
                            failure,
                            msg("Doctor", "An empty sandbox starts, so check the paths under sandbox.filesystem."),
                            "cordon config show --workspace " + shellQuote(context.workspace)};
    } else if (findings.isEmpty()) {
        findings << Finding{check,
                            Finding::State::Good,
                            {},
                            msg("Doctor", "The sandbox starts with the rules for %1.").arg(context.workspace)};
    }
    return findings;
}

Findings checkWorkspaceTrust(const Host &host, const QString &workspace)
{
    const TrustReport report = inspectTrust(host, workspace);
    Findings findings{describeTrust(report, workspace)};
    // Agents obey these whether or not Cordon trusts the workspace. For a connected one, checkAgents() says more.
    for (const TrustItem &item : report.items) {
        if (!item.switchesHooksOff())
            continue;
        findings << Finding{
            trustCheck(), Finding::State::Warning, "hooks-off",
            msg("Doctor", "%1 switches an agent's hooks off, so its commands would not reach Cordon.").arg(item.name()),
            msg("Doctor", "Remove that setting, or connect the agent with --managed, which no project can undo.")};
    }
    return findings;
}

} // namespace cordon
