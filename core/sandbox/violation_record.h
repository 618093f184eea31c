#pragma once

#include "core/audit/records.h"
#include "core/sandbox/violation.h"

namespace cordon {

/// The audit record of what a run met.
[[nodiscard]] inline ViolationRecord recordOfRun(const Violation &violation, const QString &run)
{
    return {.run = run,
            .kind = violation.kind,
            .target = violation.target,
            .reason = violation.summary,
            .rule = violation.rule.english(),
            .likely = violation.likely,
            .settingKey = violation.key,
            .settingValue = violation.value,
            .advice = violation.advice.english()};
}

/// The audit record of what an agent's file tool was refused. It is stored in English only.
[[nodiscard]] inline ViolationRecord recordOfTool(const Violation &violation, const QString &agent, const QString &tool)
{
    ViolationRecord record = recordOfRun(violation, {});
    record.agent = agent;
    record.tool = tool;
    record.reason = Message::verbatim(violation.summary.english());
    return record;
}

} // namespace cordon
