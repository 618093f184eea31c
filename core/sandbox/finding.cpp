#include "core/sandbox/finding.h"

#include "core/base/json.h"

namespace cordon {

QString Finding::stateName() const
{
    constexpr std::array names{"good", "note", "warning", "problem"};
    return names.at(static_cast<size_t>(state));
}

Message Finding::stateTitle() const
{
    const std::array titles{msg("Doctor", "Good"), msg("Doctor", "Note"), msg("Doctor", "Warning"),
                            msg("Doctor", "Problem")};
    return titles.at(static_cast<size_t>(state));
}

Json Finding::toJson() const
{
    const auto orNull = [](const QString &text) { return text.isEmpty() ? Json() : Json(text); };
    return {{"check", check.name},          {"state", stateName()},         {"cause", orNull(cause)},
            {"summary", summary.english()}, {"fix", orNull(fix.english())}, {"command", orNull(command)},
            {"detail", orNull(detail)}};
}

DoctorCheck sandboxCheck()
{
    return {"sandbox", msg("Doctor", "Sandbox")};
}

} // namespace cordon
