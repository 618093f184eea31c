#include "core/guard/judge/judge_prompt.h"

#include "core/base/files.h"
#include "core/base/text.h"

namespace cordon {

JudgePrompt selectJudgePrompt(const Host &host, const QString &trustedWorkspacePrompt)
{
    const std::pair<JudgePrompt::Source, QString> candidates[] = {
        {JudgePrompt::Source::Workspace, trustedWorkspacePrompt},
        {JudgePrompt::Source::User, host.configFolder + "/guard-judge.md"},
        {JudgePrompt::Source::User, host.home + "/.clarvis/guard-judge.md"},
    };
    QList<Error> skipped;
    for (const auto &[source, file] : candidates) {
        if (file.isEmpty())
            continue;
        const Result<std::optional<QByteArray>> content = readFileIfPresent(file, maxJudgePromptBytes);
        if (!content) {
            skipped << content.error();
        } else if (*content) {
            const QString text = QString::fromUtf8(**content).replace("\r\n", "\n");
            if (!text.trimmed().isEmpty())
                return {text, source, file, skipped};
            skipped << Error{msg("Judge", "The file is empty."), file};
        }
    }
    return {QString::fromUtf8(builtInData("guard-judge.md")), JudgePrompt::Source::BuiltIn, {}, skipped};
}

} // namespace cordon
