#include "tests/fuzz/targets/target.h"

#include "tests/support/world.h"

namespace cordon::fuzz {

QList<Target> allTargets()
{
    return {shellTarget(),    settingsTarget(), proxyTarget(), lendingTarget(),   helperTarget(),
            approvalTarget(), hookTarget(),     auditTarget(), workspaceTarget(), gitKeysTarget()};
}

const test::World &world()
{
    static const test::World shared;
    return shared;
}

} // namespace cordon::fuzz
