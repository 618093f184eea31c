#include "core/base/violation_kind.h"

namespace cordon {

QString nameOf(ViolationKind kind)
{
    switch (kind) {
    case ViolationKind::Read:
        return "read";
    case ViolationKind::Write:
        return "write";
    case ViolationKind::Socket:
        return "socket";
    case ViolationKind::Network:
        return "network";
    case ViolationKind::Credential:
        return "credential";
    case ViolationKind::Policy:
        return "policy";
    case ViolationKind::Tamper:
        return "tamper";
    case ViolationKind::Git:
        return "git";
    case ViolationKind::Trust:
        return "trust";
    }
    return {};
}

std::optional<ViolationKind> violationKindNamed(QStringView name)
{
    for (int number = 0; !nameOf(ViolationKind(number)).isEmpty(); ++number) {
        if (nameOf(ViolationKind(number)) == name)
            return ViolationKind(number);
    }
    return std::nullopt;
}

bool isRefusal(ViolationKind kind)
{
    switch (kind) {
    case ViolationKind::Read:
    case ViolationKind::Write:
    case ViolationKind::Socket:
    case ViolationKind::Network:
    case ViolationKind::Credential:
    case ViolationKind::Policy:
        return true;
    case ViolationKind::Tamper:
    case ViolationKind::Git:
    case ViolationKind::Trust:
        break;
    }
    return false;
}

} // namespace cordon
