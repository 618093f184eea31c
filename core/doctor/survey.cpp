#include "core/doctor/survey.h"

#include "core/sandbox/file_policy.h"
#include "core/toolchain/search_path.h"
#include "core/workspace/context.h"

namespace cordon {

Result<ToolchainSurvey> surveyToolchains(const Context &context)
{
    const SandboxSettings &sandbox = context.settings.sandbox;
    const Result<FilePolicy> files =
        buildFilePolicy(context.host, sandbox, {context.workspace, {}, context.settingsFile});
    if (!files)
        return files.error();
    QStringList roots = files->paths();
    roots.removeIf([&](const QString &path) { return files->judge(path).access != Access::Write; });
    const IsReadable canRead = [&](const QString &real) { return files->judge(real).access >= Access::Read; };
    return ToolchainSurvey{
        discoverToolchains(context.host, sandbox.toolchains, roots), effectivePath(context.host, sandbox, canRead),
        extraPaths(context.host, sandbox.toolchains, context.workspace, canRead), hostPathEntries(context.host)};
}

Result<ToolchainSurvey> surveyAgentsToolchains(Context context)
{
    const std::optional<LastPath> last = readLastPath(context.host, context.workspace);
    if (last)
        context.host.environment.insert("PATH", last->offered);
    Result<ToolchainSurvey> survey = surveyToolchains(context);
    if (survey)
        survey->last = last;
    return survey;
}

} // namespace cordon
