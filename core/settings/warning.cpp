#include "core/settings/warning.h"

#include "core/base/json.h"

namespace cordon {
namespace {

const char *warningKindName(SettingsWarning::Kind kind)
{
    switch (kind) {
    case SettingsWarning::Kind::Unknown:
        return "unknown";
    case SettingsWarning::Kind::Repeated:
        return "repeated";
    case SettingsWarning::Kind::Invalid:
        return "invalid";
    case SettingsWarning::Kind::Ignored:
        return "ignored";
    case SettingsWarning::Kind::Withheld:
        return "withheld";
    }
    Q_UNREACHABLE();
}

} // namespace

Message SettingsWarning::message() const
{
    return Error{cause, file, line}.message();
}

Json SettingsWarning::toJson() const
{
    return {
        {"kind", warningKindName(kind)}, {"key", key}, {"file", file}, {"line", line}, {"message", cause.english()}};
}

} // namespace cordon
