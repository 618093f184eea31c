#pragma once

#include "core/sandbox/backend.h"

namespace cordon {

/// The sandbox of macOS. It uses only POSIX, so that it can be tested elsewhere with a stand-in for sandbox-exec.
class SeatbeltBackend : public Backend {
public:
    explicit SeatbeltBackend(QString sandboxExec = "/usr/bin/sandbox-exec") : m_sandboxExec(std::move(sandboxExec)) {}

    [[nodiscard]] QString name() const override { return "seatbelt"; }
    [[nodiscard]] Result<QStringList> programs(const Host &host, const SandboxSettings &settings,
                                               const QString &workspace) const override;
    [[nodiscard]] Findings examine(const Host &host, const SandboxSettings &settings,
                                   const QString &workspace) const override;
    Result<std::unique_ptr<Job>> start(const Launch &launch, const Confinement &confinement) const override;

private:
    QString m_sandboxExec;
};

} // namespace cordon
