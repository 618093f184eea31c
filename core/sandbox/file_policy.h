#pragma once

#include "core/base/host.h"
#include "core/settings/settings.h"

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
    Skills,
    GitConfiguration,
    ToolConfiguration, ///< An agent's or an editor's.
    StartupFile,
    OwnFiles,   ///< Cordon's settings and state.
    OwnProgram, ///< The programs that run the sandbox.
    OwnRun,     ///< This run's temporary folder and this workspace's package caches.
};

struct PathRule {
    QString path; ///< Real.
    PathEffect effect = PathEffect::DenyRead;
    PathReason reason = PathReason::Setting;
    Entry entry; ///< For PathReason::Setting.
};

struct PathVerdict {
    Access access = Access::Absent;
    std::optional<PathRule> rule; ///< Unset when the read scope alone decided.

    /// Why, as a sentence.
    [[nodiscard]] Message reason() const;
};

/// A protected name that may not exist yet. A backend that protects by mounting puts a placeholder there.
struct Reservation {
    enum class Kind {
        IgnoredFolder, ///< Holds a .gitignore that hides it. The host can still save files into it.
        ParentFolder,  ///< Leads to another placeholder. Git spares it, but sees what is saved into it.
        EmptyFolder,
        File,   ///< Holds `content`, which must change nothing for the program that reads it.
        Socket, ///< Git overlooks a socket node, where it would list a file.
    };
    QString path;
    Kind kind = Kind::Socket;
    QByteArray content;
};

/// What a command may do with each path. The more specific rule wins and a denial wins a tie, except that nothing
/// weaker lifts a managed denial or opens Cordon's own files.
class FilePolicy {
public:
    explicit FilePolicy(ReadScope scope = ReadScope::Host) : m_scope(scope) {}

    void add(const PathRule &rule);

    /// For a path that is already real.
    [[nodiscard]] PathVerdict judge(const QString &real) const;
    /// For any absolute path: links are followed first.
    [[nodiscard]] Access access(const QString &path) const;
    /// Whether a protected path lies below this folder, which therefore cannot be renamed or removed.
    [[nodiscard]] std::optional<PathRule> protectedBelow(const QString &real) const;
    [[nodiscard]] bool hasRule(const QString &real, PathEffect effect, PathReason reason) const;
    /// Whether a grant names exactly this path.
    [[nodiscard]] bool grants(const QString &real) const;
    /// Each path that has a rule, parents first.
    [[nodiscard]] QStringList paths() const;

    QList<Reservation> reservations;
    /// Links on the way to a granted path. Where their folder is hidden, the sandbox gets a copy.
    QStringList grantLinks;
    /// Links on the way to a protected path. No mount holds a link, so they are watched.
    QStringList protectedLinks;
    /// Names that nothing legitimate creates and no placeholder can hold. They are watched too.
    QStringList forbiddenNames;
    /// By each repository's `info/exclude`: lines for its hidden paths, at which `git add -A` would otherwise stop.
    std::map<QString, QByteArray> gitExclusions;
    /// Grants that were left out, and why.
    QList<Message> warnings;

private:
    ReadScope m_scope;
    std::map<QString, QList<PathRule>, std::less<>> m_rules;
};

struct PolicyRequest {
    QString workspace;        ///< Real.
    QStringList addedFolders; ///< More workspace roots; absolute.
    QString settingsFile;     ///< The file given with --settings.
    QStringList ownPrograms;  ///< Kept read-only.
};

/// The folder for this workspace's package caches.
[[nodiscard]] QString packageCacheFolder(const Host &host, const QString &workspace);

/// Reads the disk, but changes nothing and walks no tree unless a glob asks for it.
[[nodiscard]] Result<FilePolicy> buildFilePolicy(const Host &host, const SandboxSettings &settings,
                                                 const PolicyRequest &request);

} // namespace cordon
