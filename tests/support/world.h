#pragma once

#include "core/base/host.h"

#include <QProcess>
#include <QTemporaryDir>
#include <functional>
#include <memory>

namespace cordon::test {

struct Finished {
    int status = -1; ///< -1 after a crash or a failed start.
    QByteArray out;
    QByteArray err;

    [[nodiscard]] QByteArray all() const { return out + err; }
    /// Standard output as JSON; null if it is none.
    [[nodiscard]] nlohmann::json json() const;
};

/// A throwaway HOME with a workspace in it, outside /tmp, which a sandbox may write. Waiting keeps the event loop
/// running, so a test can serve sockets meanwhile. A fixture that cannot be set up fails the test.
class World {
public:
    World();
    ~World();
    Q_DISABLE_COPY_MOVE(World)

    QString root;
    QString home;      ///< ROOT/home
    QString workspace; ///< ROOT/home/work: an empty folder, where programs start. A test may point it elsewhere.
    QProcessEnvironment environment;

    /// Its managed settings are ROOT/managed-settings.json; the built programs do not read that file.
    [[nodiscard]] Host host() const;
    /// `~/x` is in HOME, and a relative path is in the workspace.
    [[nodiscard]] QString path(const QString &name) const;
    /// Creates the parents too, and returns the absolute path.
    QString write(const QString &name, const QByteArray &content, int mode = 0644) const;
    /// Empty if the file is missing.
    [[nodiscard]] QByteArray read(const QString &name) const;
    [[nodiscard]] bool exists(const QString &name) const;
    /// Writes the user's settings file.
    QString settings(const QByteArray &json) const;
    /// Makes the workspace a repository with one commit, of app.txt.
    void initRepository() const;

    /// Runs bash on the host and fails the test unless it succeeds.
    QByteArray shell(const QString &script) const;
    /// Runs a program to its end, in a session of its own and so without a terminal.
    Finished call(const QString &program, const QStringList &arguments, const QByteArray &input = {}) const;
    Finished cordon(const QStringList &arguments, const QByteArray &input = {}) const;
    /// Starts a program as call() does. It is killed with the World.
    QProcess &start(const QString &program, const QStringList &arguments);
    QProcess &startCordon(const QStringList &arguments);
    /// Every record of every session's audit log, as an array.
    [[nodiscard]] nlohmann::json auditRecords() const;

private:
    [[nodiscard]] std::unique_ptr<QProcess> launch(const QString &program, const QStringList &arguments) const;

    QTemporaryDir m_folder;
    std::vector<std::unique_ptr<QProcess>> m_started;
};

/// A program of this build: "cordon", "cordon-init", …
[[nodiscard]] QString builtProgram(const QString &name);
/// Runs the event loop until the condition holds. The limit only ends a test that hangs.
[[nodiscard]] bool waitUntil(const std::function<bool()> &condition, int milliseconds = 60'000);
/// Waits for the process to end and collects the output that was not yet read.
Finished finish(QProcess &process);

} // namespace cordon::test
