#pragma once

#include "tests/support/world.h"

namespace cordon::test {

struct WorldProcess {
    pid_t id = 0;
    QByteArray name;
};

/// The living processes whose mounts, arguments or environment name this World, which takes in all that a run starts.
[[nodiscard]] QList<WorldProcess> processesOf(const World &world);
/// Waits until there are none. The names of those that stay are returned.
[[nodiscard]] QByteArray survivorsOf(const World &world);

} // namespace cordon::test
