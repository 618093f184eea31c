#include "core/settings/trust_status.h"

namespace cordon {

QString trustStateName(TrustState state)
{
    switch (state) {
    case TrustState::None:
        return "none";
    case TrustState::Untrusted:
        return "untrusted";
    case TrustState::Trusted:
        return "trusted";
    case TrustState::Changed:
        return "changed";
    }
    Q_UNREACHABLE();
}

} // namespace cordon
