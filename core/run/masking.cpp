#include "core/run/masking.h"

#include "core/formats/diff.h"
#include "core/process/streams.h"
#include "core/run/execution.h"
#include "core/sandbox/file_policy.h"
#include "core/secrets/project_secrets.h"
#include "core/settings/keys.h"
#include "core/workspace/context.h"

namespace cordon {

Result<std::shared_ptr<ProjectSecrets>> openSecrets(const Context &context, const FilePolicy &files,
                                                    const QStringList &roots)
{
    const auto mayRead = [files](const QString &real) { return files.judge(real).access >= Access::Read; };
    return ProjectSecrets::open(context.host, {roots, entryTexts(context.settings.sandbox.passEnv), mayRead});
}

Result<> maskOutput(const Execution &run, Streams &streams)
{
    if (!isModel(run.request.agent))
        return {};
    const auto secrets = openSecrets(run.context, run.plan.files, run.plan.roots);
    if (!secrets)
        return secrets.error();
    streams.mask(*secrets);
    return {};
}

Result<MaskSet> currentMasks(const Host &host, const Backend &backend, const QString &workspace,
                             const QStringList &addedFolders, const QString &settingsFile)
{
    const Result<Context> context = loadContext(host, workspace, settingsFile);
    const Result<FilePolicy> files = context ? filePolicyFor(*context, backend, addedFolders) : context.error();
    const auto secrets = files ? openSecrets(*context, *files, QStringList{workspace} + addedFolders) : files.error();
    if (!secrets)
        return secrets.error();
    return *(*secrets)->current();
}

void maskDiff(TextDiff &diff, const MaskSet &masks)
{
    for (DiffHunk &hunk : diff.hunks) {
        for (DiffRow &row : hunk) {
            for (QString *text : {&row.oldText, &row.newText})
                *text = QString::fromUtf8(masks.masked(text->toUtf8()));
        }
    }
}

Message refusalOfMask(const QByteArray &text)
{
    const QByteArray mask = firstMaskIn(text);
    if (mask.isEmpty())
        return {};
    return msg("Secrets", "Refused: %1 stands for a secret that Cordon hid, and is not its value. Let the program read "
                          "the variable, and change other lines of the file without rewriting this one.")
        .arg(QString::fromUtf8(mask));
}

} // namespace cordon
