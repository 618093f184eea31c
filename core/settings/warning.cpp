#include "core/settings/warning.h"

#include "core/base/json.h"

namespace cordon {

Message SettingsWarning::message() const
{
    return Error{cause, file, line}.message();
}

Json SettingsWarning::toJson() const
{
    constexpr std::array kinds{"unknown", "repeated", "invalid", "ignored", "withheld"};
    return {{"kind", kinds.at(static_cast<size_t>(kind))},
            {"key", key},
            {"file", file},
            {"line", line},
            {"message", cause.english()}};
}

} // namespace cordon
