#include "core/guard/judge/last_failure.h"

#include "core/audit/redact.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/paths.h"

#include <QFile>

namespace cordon {
namespace {

constexpr int judgeFailureVersion = 1;

// Projects may pick different models, so each set of settings has a file of its own.
QString judgeFailureFile(const Host &host, const JudgeSettings &settings)
{
    const Json used = Json::array({settings.provider, settings.baseUrl, settings.apiKeyEnv, settings.model,
                                   settings.timeoutSeconds, settings.maxTokens, settings.effort});
    return host.dataFolder + "/judge-failures/" + sha256(dumpJson(used)).left(32) + ".json";
}

} // namespace

Result<> noteJudgeAnswer(const Host &host, const JudgeSettings &settings, const JudgeAnswer &answer)
{
    const QString file = judgeFailureFile(host, settings);
    if (answer.answered) {
        if (QFile::remove(file) || !pathExists(file))
            return {};
        return systemError(msg("Agents", "Cannot remove the file: %1"), file);
    }
    Json note{
        {"v", judgeFailureVersion}, {"time", QDateTime::currentSecsSinceEpoch()}, {"cause", answer.reason.toJson()}};
    redactRecord(note);
    return saveFile(file, dumpJson(note));
}

Result<std::optional<JudgeFailure>> lastJudgeFailure(const Host &host, const JudgeSettings &settings)
{
    const QString file = judgeFailureFile(host, settings);
    const Result<std::optional<QByteArray>> content = readFileIfPresent(file, 64LL * 1024);
    if (!content)
        return content.error();
    if (!*content)
        return std::optional<JudgeFailure>();
    const Json note = parseJson(**content).valueOr({});
    if (integerAt(note, "v") != judgeFailureVersion)
        return Error{msg("Judge", "The note of the judge's last failure is damaged, or a newer Cordon wrote it."),
                     file};
    return std::optional(JudgeFailure{QDateTime::fromSecsSinceEpoch(integerAt(note, "time")),
                                      Message::fromJson(memberAt(note, "cause"))});
}

} // namespace cordon
