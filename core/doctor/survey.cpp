#include "core/doctor/survey.h"

#include "core/sandbox/file_policy.h"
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
    return ToolchainSurvey{discoverToolchains(context.host, sandbox.toolchains, roots),
                           effectivePath(context.host, sandbox, canRead),
                           extraPaths(context.host, sandbox.toolchains, context.workspace, canRead)};
}

} // namespace cordon
