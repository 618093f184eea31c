#pragma once

#include "core/sandbox/violation.h"
#include "core/settings/settings.h"

#include <QProcessEnvironment>

namespace cordon {

/// What a sandboxed command that failed has to say about its needs.
struct FailedCommand {
    QString text;
    QByteArray errors;
    QProcessEnvironment environment; ///< What it was given.
};

/// Hints for the host's variables that the command names, in its text or its errors, and was not given.
[[nodiscard]] QList<Violation> findWithheldVariables(const FailedCommand &command, const QProcessEnvironment &host,
                                                     const Settings &settings);

/// The devices of NVIDIA's and AMD's drivers and of the kernel's rendering interface that exist in this folder.
[[nodiscard]] QStringList gpuDevices(const QString &folder = "/dev");
/// A hint if the errors say that no GPU was found, while the host has one of these devices.
[[nodiscard]] QList<Violation> findWithheldGpu(const QByteArray &errors, const QStringList &devices);

} // namespace cordon
