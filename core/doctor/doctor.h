#pragma once

#include "core/base/host.h"
#include "core/sandbox/finding.h"

namespace cordon {

class Backend;

struct Diagnosis {
    QString backend; ///< Backend::name()
    /// Whether the sandbox started when it was tried.
    bool sandboxWorks = false;
    Findings findings; ///< The sandbox's come first.

    [[nodiscard]] Finding::State worst() const;
    [[nodiscard]] nlohmann::json toJson() const;
};

/// Tries the sandbox and checks all else that a run depends on. It never fails: what goes wrong is a finding.
/// `workspace` is a real path, or empty. It starts programs and waits for them in an event loop of its own, so a window
/// calls it from another thread.
[[nodiscard]] Diagnosis diagnose(const Host &host, const Backend &backend, const QString &workspace,
                                 const QString &settingsFile = {});

} // namespace cordon
