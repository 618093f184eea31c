#pragma once

#include "core/guard/judge/judge.h"

#include <QDateTime>
#include <optional>

namespace cordon {

struct JudgeFailure {
    QDateTime time;
    Message cause;
};

/// Keeps the cause of a failure for the doctor, which sends no request itself. A verdict removes it.
Result<> noteJudgeAnswer(const Host &host, const JudgeSettings &settings, const JudgeAnswer &answer);

/// Nothing if the judge has given a verdict since, or if these are other settings than the ones that failed.
[[nodiscard]] Result<std::optional<JudgeFailure>> lastJudgeFailure(const Host &host, const JudgeSettings &settings);

} // namespace cordon
