#pragma once

#include "core/base/host.h"
#include "core/base/path_pattern.h"
#include "core/sandbox/own_home.h"
#include "core/settings/settings.h"

#include <functional>
#include <map>

namespace cordon {

/// Weakest first. What is Absent does not exist in the sandbox; what is Denied fails with an error.
enum class Access { Absent, Denied, Read, Write };

/// Rules for one path apply in this order, so a denial wins a tie.
enum class PathEffect { AllowRead, AllowWrite, DenyWrite, DenyRead };

enum class PathReason {
    Setting, ///< An entry of allowWrite, allowRead, denyWrite, denyRead or extra_paths.
    System,
    Toolchain,
    Workspace,
    SharedTemporary,
    Secret,
    MixedSettings, ///< A settings file with credentials in it. Commands get a copy without them.
    HarmlessSettings,
    PackageCache, ///< The host's.
    Opened,       ///< A folder that a person opened for reading.
    Worktree,     ///< The `.git` file of another worktree of the workspace's repository.
    Skills,
    GitConfiguration,
    ToolConfiguration, ///< An agent's or an editor's.
    StartupFile,
    OwnFiles,   ///< Cordon's settings and state.
    OwnProgram, ///< The programs that run the sandbox.
    OwnRun,     ///< This session's temporary folder.
};

struct PathRule {
    QString path; ///< Real.
    PathEffect effect = PathEffect::DenyRead;
    PathReason reason = PathReason::Setting;
    Entry entry; ///< For PathReason::Setting.

    /// Whether a person may allow a write that this denial forbids. Only the write gate can ask.
    [[nodiscard]] bool asks() const;
};

/// A `Read(…)` or `Edit(…)` rule. It matches by name, so it also holds for a path that has no PathRule.
struct FileRule {
    enum class List { Deny, Ask };

    PathRule denial; ///< What it denies or asks about. The path is absolute, but neither real nor free of wildcards.
    List list = List::Deny;
    PathPattern pattern;
};

struct PathVerdict {
    Access access = Access::Absent;
    std::optional<PathRule> rule; ///< Unset when the read scope alone decided.
    QString closedFolder;         ///< For Absent: the closed folder around the path, if there is one.

    /// Why, as a sentence.
    [[nodiscard]] Message reason() const;
};

/// What a command may do with each path. The more specific rule wins and a denial wins a tie, except that nothing
/// weaker lifts a managed denial or opens Cordon's own files.
class FilePolicy {
public:
    explicit FilePolicy(ReadScope scope = ReadScope::Host) : m_scope(scope) {}

    void add(const PathRule &rule);

    enum class Closure {
        Scope,     ///< Neither the read scope nor the shared temporary folder reaches into the folder.
        ToolState, ///< Nor does a grant that lets a folder around it be read.
    };
    /// Makes all in a folder absent that no rule inside it grants.
    void close(const QString &real, Closure closure);

    /// Removes the rules and the protected links that match.
    void removeIf(const std::function<bool(const PathRule &)> &matches);

    /// For a path that is already real. `denial` counts as if it had been added.
    [[nodiscard]] PathVerdict judge(const QString &real, const PathRule *denial = nullptr) const;
    /// For any absolute path: links are followed first.
    [[nodiscard]] Access access(const QString &path) const;
    /// The denials of the paths below this folder, whether or not they exist, and the protected links there.
    [[nodiscard]] QList<PathRule> denialsBelow(const QString &real) const;
    /// Whether this folder can hold a secret, a settings file with credentials or a denied path, now or later.
    [[nodiscard]] bool hidesBelow(const QString &real) const;
    /// Whether a command's change to this path goes to the workspace's layer, unless the host's entry is shown there.
    /// judge() speaks of the host's files alone.
    [[nodiscard]] bool keepsInLayer(const QString &real, bool isFolder) const;
    /// Whether a protected path lies below this folder, which therefore cannot be renamed or removed.
    [[nodiscard]] std::optional<PathRule> protectedBelow(const QString &real) const;
    [[nodiscard]] bool hasRule(const QString &real, PathEffect effect, PathReason reason) const;
    /// Whether a grant names exactly this path.
    [[nodiscard]] bool grants(const QString &real) const;
    /// Each path that has a rule or is closed, parents first.
    [[nodiscard]] QStringList paths() const;

    OwnHome home;
    /// Links on the way to a granted path. Where their folder is hidden, the sandbox gets a copy.
    QStringList grantLinks;
    /// Links on the way to a protected path, each with the rule of that path. No mount can hold a link.
    QList<PathRule> protectedLinks;
    /// By each repository's `info/exclude`: lines for its hidden paths, at which `git add -A` would otherwise stop.
    std::map<QString, QByteArray> gitExclusions;
    /// The rules above cover what these matched at the start, as far as programs are held to them. See file_rules.h.
    QList<FileRule> fileRules;
    /// Grants that were left out, and why.
    QList<Message> warnings;

private:
    struct Place {
        QList<PathRule> rules;
        std::optional<Closure> closure;
    };

    /// Calls `visit` with each Place on the way from the root to the path.
    void descend(const QString &real, const std::function<void(const QString &, const Place &)> &visit) const;

    ReadScope m_scope;
    std::map<QString, Place, std::less<>> m_places;
};

/// The workspace, the added folders and a worktree's git folder, as far as they are writable.
[[nodiscard]] QStringList workspaceRoots(const FilePolicy &policy);

struct PolicyRequest {
    QString workspace;         ///< Real.
    QStringList addedFolders;  ///< More workspace roots; absolute.
    QString settingsFile;      ///< The file given with --settings.
    QStringList ownPrograms;   ///< Kept read-only.
    QStringList openedFolders; ///< Readable, except for what is denied in them; absolute.
};

/// Reads the disk, and changes only Cordon's own notes on it. A `**` costs one stat for each folder that it covers.
[[nodiscard]] Result<FilePolicy> buildFilePolicy(const Host &host, const SandboxSettings &settings,
                                                 const PolicyRequest &request);

} // namespace cordon
