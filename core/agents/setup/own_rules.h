#pragma once

#include "core/agents/connection.h"
#include "core/editing/editor.h"
#include "core/settings/settings.h"

namespace cordon::agents {

/// A rule with which the agent itself refuses a command or asks about it. Once the hook has wrapped a command, the
/// agent's rules no longer see it, so the hook applies them.
struct OwnRule {
    QString file;
    QString written;
    bool denies = true;
    QStringList translations;  ///< As Cordon's rules; empty if it has no equivalent.
    bool isPermission = false; ///< They match as the inside of a `Bash(…)` rule does.

    [[nodiscard]] QString settingsKey() const { return denies ? "guard.denied_commands" : "guard.ask_commands"; }
    /// Says that the rule does not apply, and what to do.
    [[nodiscard]] Message lossNotice() const;
};

/// Reads the files that hold an agent's rules. After one that cannot be read, result() is that error, so a profile
/// need not check each.
class RuleCollector {
public:
    [[nodiscard]] QByteArray content(const QString &file);
    [[nodiscard]] nlohmann::json configuration(const QString &file);
    [[nodiscard]] QStringList files(const QString &folder, const QString &suffix);

    /// Leaves out the rules that `cordon connect` has written.
    void add(const OwnRule &rule);
    /// Turns what an agent writes between the brackets into a rule of Cordon's.
    using Translation = QString (*)(QString);
    /// Adds the entries of the form TOOL(COMMAND).
    void addCalls(const QString &file, const QStringList &entries, const QString &tool, bool denies,
                  Translation translate = nullptr);
    /// Adds such entries from `permissions.deny` and `permissions.ask`.
    void addPermissions(const QString &file, const QString &tool, Translation translate = nullptr);
    void fail(const Error &error);

    [[nodiscard]] Result<QList<OwnRule>> result() const;
    /// Those that could be read.
    [[nodiscard]] const QList<OwnRule> &rules() const { return m_rules; }

    /// Its `Read(…)` and `Edit(…)` rules, which also bind a command that names the file.
    FilesystemSettings fileRules;

private:
    template <typename T>
    T checked(const Result<T> &read);

    QList<OwnRule> m_rules;
    std::optional<Error> m_error;
};

/// Each simple command in the text as it is written, which is what agents hold against their patterns. If the text is
/// not understood, the whole of it is one more.
[[nodiscard]] QStringList simpleCommandsIn(const QString &text);

/// The edits that allow the commands that `collector` holds, and open these folders for writing.
[[nodiscard]] Result<QList<SettingsEdit>> editsAllowing(const RuleCollector &collector, const QStringList &folders);

/// The agent's user and managed rules, and those of `workspace` if it is not empty, that the hook cannot apply.
[[nodiscard]] Result<QList<OwnRule>> uncoveredRules(const AgentSetup &setup, const AgentProfile &agent,
                                                    const QString &workspace = {});

} // namespace cordon::agents
