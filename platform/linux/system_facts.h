#pragma once

#include <QStringList>

namespace cordon {

/// What this Linux system says about itself. It only explains a trial's failure, and never replaces the trial.
struct SystemFacts {
    QStringList distributions; ///< ID and ID_LIKE of os-release.
    bool isWsl1 = false;
    bool isWsl2 = false;
    QString container; ///< "docker", "podman", or empty.
    bool isInsideCordon = false;
    bool hasSeccompFilter = false; ///< On this process, as container runtimes set one.
    bool forbidsUnprivilegedNamespaces = false;
    bool allowsNoUserNamespaces = false;
    int ptraceScope = 0;

    /// `root` stands for "/" in tests.
    static SystemFacts read(const QString &root = {});

    /// The command that installs or upgrades a package here; empty on a system that is not known.
    [[nodiscard]] QString installCommand(const QString &package) const;
};

} // namespace cordon
