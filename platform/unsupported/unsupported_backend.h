#pragma once

#include "core/sandbox/backend.h"

namespace cordon {

/// For a system with no sandbox. All else works there, and sandbox.failIfUnavailable decides what a run does.
class UnsupportedBackend : public Backend {
public:
    [[nodiscard]] QString name() const override { return "none"; }
    [[nodiscard]] Result<QStringList> programs(const Host &host, const SandboxSettings &settings,
                                               const QString &workspace) const override;
    [[nodiscard]] Findings examine(const Host &host, const SandboxSettings &settings,
                                   const QString &workspace) const override;
    Result<std::unique_ptr<Job>> start(const Launch &launch, const Confinement &confinement) const override;
};

} // namespace cordon
