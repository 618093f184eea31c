#pragma once

#include "tests/support/suite.h"
#include "tests/support/world.h"

namespace cordon::test {

inline constexpr const char *canary = "canary-51c0de";

/// A World with a repository, a user of Claude Code and VS Code, and review switched off.
class Box : public World {
public:
    /// `sandbox` is the inside of that object in the settings.
    explicit Box(const QByteArray &sandbox = {});
    void configure(const QByteArray &sandbox) const;

    Finished run(const QString &script, const QStringList &options = {}, const QByteArray &input = {}) const;
    /// All output of a script that may fail. The test fails unless it started.
    QByteArray attempt(const QString &script, const QStringList &options = {}) const;
    /// The standard output of a script that must succeed and add nothing of Cordon's to standard error. It may
    /// leave a server running.
    QByteArray works(const QString &script, const QStringList &options = {}) const;

    /// Starts a run that waits, before its script, until proceed() is called.
    QProcess &startPaused(const QString &script);
    static Finished proceed(QProcess &process);
    /// Runs cordon under a filter that gives this system call this error, as an old kernel or a container would.
    Finished cordonWithout(long call, int error, const QStringList &arguments, const QByteArray &input = {}) const;

    /// The type, mode and content of every entry of the workspace, outside `.git`.
    [[nodiscard]] QByteArray tree() const;

    /// The command that runs this Python source.
    [[nodiscard]] static QString python(const QString &source);
};

} // namespace cordon::test
