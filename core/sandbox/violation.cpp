#include "core/sandbox/violation.h"

#include "core/base/json.h"
#include "core/settings/config_command.h"

namespace cordon {

QList<Message> Violation::lines() const
{
    QList<Message> result{summary, rule};
    if (!key.isEmpty())
        result << msg("Violation", "To allow it, a person can run: %1").arg(configCommandFor(key, {value}));
    result << advice;
    result.removeIf([](const Message &line) { return line.isEmpty(); });
    return result;
}

Json Violation::toJson() const
{
    Json json{{"kind", nameOf(kind)},
              {"target", target},
              {"summary", summary.english()},
              {"rule", rule.english()},
              {"likely", likely}};
    if (!key.isEmpty())
        json["setting"] = {{"key", key}, {"value", value}};
    if (!advice.isEmpty())
        json["advice"] = advice.english();
    return json;
}

} // namespace cordon
