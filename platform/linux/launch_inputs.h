#pragma once

#include "core/sandbox/backend.h"
#include "platform/linux/inheritance.h"

namespace cordon {

/// What cordon-init is told to do. See control::Tag.
[[nodiscard]] QByteArray launchFileFor(const Launch &launch, const Confinement &confinement, bool isInSession,
                                       Inheritance &inheritance);

/// Points the command at the proxy, and returns the options that put the files for that into the sandbox.
[[nodiscard]] QStringList provideProxy(Launch &launch, const Confinement &confinement, const MountPlan &plan,
                                       const QString &init, Inheritance &inheritance);

/// Returns the options that give the sandbox longer copies of git's exclude files.
[[nodiscard]] QStringList provideExclusions(const FilePolicy &files, Inheritance &inheritance);

} // namespace cordon
