#pragma once

#include <QStringList>
#include <optional>

namespace cordon {

/// Weakest first.
enum class Layer { Default, User, OtherTool, Project, Flag, Managed };

struct Origin {
    Layer layer = Layer::Default;
    QString file;
    bool operator==(const Origin &) const = default;
};

/// One item of a list setting, as it was written.
struct Entry {
    QString text;
    Origin origin;
    /// The text is the inside of a `Bash(…)` permission, which has its own matching.
    bool isPermissionRule = false;
    /// For a path that comes from a `Read(…)` or `Edit(…)` rule: the whole rule, as it was written.
    QString fileRule;
    QStringList exceptions; ///< The paths that later `!` rules take out of that rule.
    bool operator==(const Entry &) const = default;
};
using Entries = QList<Entry>;

enum class GuardMode { Off, Auto, On };
enum class WorkspaceAccess { ReadWrite, ReadOnly };
enum class ReadScope { Host, Project, Minimal };
enum class ToolchainMode { Auto, Off };
enum class JudgeProvider { OpenAi, Anthropic };
enum class JudgeEffort { Default, None, Low, Medium, High };

struct FilesystemSettings {
    WorkspaceAccess workspace = WorkspaceAccess::ReadWrite;
    ReadScope readScope = ReadScope::Project;
    Entries allowWrite;
    Entries allowRead;
    Entries denyWrite;
    Entries denyRead;
    // The `Read(…)` and `Edit(…)` rules of `permissions.ask`, which have no key of their own.
    Entries askRead;
    Entries askWrite;
};

struct NetworkSettings {
    bool enabled = true;
    Entries allowedDomains;
    Entries deniedDomains;
    bool strictAllowlist = false;
    bool allowManagedDomainsOnly = false;
    QList<int> allowLocalPorts;
    bool allowLocalBinding = false;
    Entries allowUnixSockets;
    bool allowAllUnixSockets = false;
    int httpProxyPort = 0; ///< 0 is none.
    int socksProxyPort = 0;
};

struct CredentialSettings {
    Entries read;
    Entries write;
    Entries variables;
};

struct ToolchainSettings {
    ToolchainMode mode = ToolchainMode::Auto;
    std::optional<QStringList> include; ///< Unset means all.
    Entries extraPaths;
};

struct SandboxSettings {
    bool enabled = true;
    bool failIfUnavailable = true;
    bool allowUnsandboxedCommands = true;
    bool autoAllowBashIfSandboxed = false;
    Entries excludedCommands;
    QString bwrapPath;
    Entries passEnv;
    bool allowGpu = false;
    int maxProcesses = 4096; ///< `sandbox.limits.processes`
    FilesystemSettings filesystem;
    NetworkSettings network;
    ToolchainSettings toolchains;
    CredentialSettings credentials;

    /// Whether a command runs on the host when no sandbox can start.
    [[nodiscard]] bool isOptional() const { return allowUnsandboxedCommands && !failIfUnavailable; }
};

struct JudgeSettings {
    JudgeProvider provider = JudgeProvider::OpenAi;
    QString baseUrl;
    QString apiKeyEnv;
    QString model;
    Entries models;
    int timeoutSeconds = 20;
    int maxTokens = 4096; ///< A reasoning model thinks within the same allowance.
    JudgeEffort effort = JudgeEffort::Default;
};

struct GuardSettings {
    GuardMode mode = GuardMode::On;
    bool offNeedsUndo = false; ///< The mode `off` counts as `on` wherever a command's changes cannot be undone.
    Entries starterRules;      ///< Names in starterGroups().
    Entries allowedCommands;
    Entries deniedCommands;
    Entries askCommands;
    JudgeSettings judge;
};

struct ApprovalSettings {
    int timeoutSeconds = 90;
};

struct UndoSettings {
    int maxGigabytes = 5;
    int days = 14;
};

/// The settings in force, after all layers are merged. The member initialisers are the defaults.
struct Settings {
    SandboxSettings sandbox;
    GuardSettings guard;
    ApprovalSettings approvals;
    UndoSettings undo;
};

} // namespace cordon
