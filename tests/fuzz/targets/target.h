#pragma once

#include <QByteArrayList>
#include <QString>

namespace cordon::test {
class World;
}

namespace cordon::fuzz {

/// One parser, and what must hold for it on any input. Inputs are only read and judged, never run or connected to.
struct Target {
    const char *name;
    QByteArrayList (*seeds)();
    /// The promise that this input breaks; empty if there is none.
    QString (*check)(const QByteArray &input);
};

Target shellTarget();
Target settingsTarget();
Target proxyTarget();
Target lendingTarget();
Target helperTarget();
Target approvalTarget();
Target hookTarget();
Target auditTarget();
Target workspaceTarget();
Target gitKeysTarget();

[[nodiscard]] QList<Target> allTargets();

/// For targets that need a HOME. It lasts as long as the process.
[[nodiscard]] const test::World &world();

} // namespace cordon::fuzz
