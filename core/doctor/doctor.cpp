#include "core/doctor/doctor.h"

#include "core/base/json.h"
#include "core/doctor/checks.h"
#include "core/sandbox/backend.h"
#include "core/workspace/context.h"
#include "core/workspace/first_start.h"

#include <algorithm>

namespace cordon {
namespace {

bool hasProblem(const Findings &findings)
{
    return std::ranges::find(findings, Finding::State::Problem, &Finding::state) != findings.end();
}

// A broken file of the project must not hide which bubblewrap the user chose.
SandboxSettings settingsToTry(const Host &host, const Result<Context> &context, bool ownsState)
{
    const Result<Context> loaded = context || !ownsState ? context : loadContext(host, {});
    return loaded ? loaded->settings.sandbox : SandboxSettings();
}

} // namespace

Finding::State Diagnosis::worst() const
{
    return findings.isEmpty() ? Finding::State::Good : std::ranges::max(findings, {}, &Finding::state).state;
}

Json Diagnosis::toJson() const
{
    Json list = Json::array();
    for (const Finding &finding : findings)
        list.push_back(finding.toJson());
    return {{"ok", worst() != Finding::State::Problem},
            {"backend", backend},
            {"sandboxWorks", sandboxWorks},
            {"checks", list}};
}

Diagnosis diagnose(const Host &host, const Backend &backend, const QString &workspace, const QString &settingsFile)
{
    const Result<Context> context = withUndoChecked(loadContext(host, workspace, settingsFile), backend);
    // Folders that the workspace supplied are neither believed nor written to.
    const bool ownsState = bool(checkStateIsOutside(host, workspace));
    const SandboxSettings settings = settingsToTry(host, context, ownsState);
    Findings findings = backend.examine(host, settings, workspace);
    const bool sandboxWorks = !hasProblem(findings);
    for (Finding &finding : findings) {
        if (!settings.enabled)
            finding.state = std::min(finding.state, Finding::State::Note);
    }

    if (context)
        findings << checkProtection(*context, sandboxWorks) << checkDangers(*context) << checkSettings(*context)
                 << checkJudge(*context) << checkCredentials(*context);
    else
        findings << unloadableSettings(context.error());
    const Findings state = ownsState ? checkStateFolders(host) : Findings();
    findings << state;
    if (!workspace.isEmpty()) {
        if (context && settings.enabled && sandboxWorks && !hasProblem(state))
            findings << checkWorkspaceRules(*context, backend);
        findings << checkWorkspaceTrust(host, workspace);
    }
    if (ownsState)
        findings << checkAgents(host, workspace);
    return {backend.name(), sandboxWorks, findings};
}

} // namespace cordon
