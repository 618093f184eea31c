#pragma once

#include "core/base/result.h"

#include <QByteArrayList>
#include <QStringList>
#include <chrono>
#include <functional>
#include <optional>

namespace cordon {

class Deputy;
struct RunOutcome;
struct Settings;

/// The agent's name in the questions and records of what a person runs or rehearses from the window.
inline constexpr const char *windowAgentName = "window";

/// Whether a model reads the output of this agent's commands, which is then masked.
[[nodiscard]] inline bool isModel(const QString &agent)
{
    return !agent.isEmpty() && agent != QLatin1String(windowAgentName);
}

enum class RunMode {
    Normal,    ///< It is reviewed, and runs where the settings say.
    Rehearsal, ///< It runs on overlays in the sandbox. Only deny rules apply, and nobody is asked.
    /// A person typed it into the window, to run on the host with no review. No option, variable or setting of
    /// `cordon` may lead to this mode, since an agent could supply those.
    Direct,
};

/// A command that someone wants to run. Relative paths start at `currentFolder`.
struct RunRequest {
    std::optional<QByteArray> text; ///< The text for `bash -c`.
    QByteArrayList program;         ///< Without `text`: a program and its arguments.
    QByteArrayList assignments;     ///< NAME=VALUE
    QByteArray prologue;            ///< Cordon's own shell text, which comes before `text` in the same shell.
    QByteArray epilogue;            ///< Cordon's own shell text, which follows `text` in the same shell.

    QString currentFolder;
    QString folder;    ///< Where it starts. Empty: the current folder, or a named workspace that this lies outside.
    QString workspace; ///< Empty: found from the current folder. A session keeps its first one.
    QStringList addedFolders;
    QString settingsFile;

    QString session;
    QString agent; ///< An agent may own the terminal, so with one named, no question is asked there.
    std::chrono::milliseconds timeout{0}; ///< 0 means no limit.
    bool leaveSandbox = false;
    RunMode mode = RunMode::Normal;
    /// In a named session, the run ends with this process or, if that is a shell, with the program that started it.
    qint64 caller = 0;
    Deputy *deputy = nullptr; ///< Takes part in the run's questions.
    /// Changes the settings for this run, once they are loaded.
    std::function<void(Settings &)> adjustSettings = [](Settings &) {};

    /// Gets what a person should read while the run goes on.
    std::function<void(const Message &)> notify = [](const Message &) {};
    /// Called once the command is allowed and recorded. After an error it does not start.
    std::function<Result<>(const RunOutcome &)> starting = [](const RunOutcome &) { return Result<>(); };
    /// With this, what a command of a named session leaves behind lives on. It is then called with the command's
    /// outcome, to let the caller go, and all further output goes to standard error. runCommand() returns the same
    /// outcome when the last process has ended. After an error they are ended.
    std::function<Result<>(const RunOutcome &)> leavingProcesses;

    /// The command as review, the approver and the audit log see it.
    [[nodiscard]] QString commandText() const;
    [[nodiscard]] QStringList assignmentTexts() const;
    /// What is executed.
    [[nodiscard]] QByteArrayList arguments() const;
};

} // namespace cordon
