#pragma once

#include "core/gate/repositories.h"
#include "core/sandbox/edit_rules.h"

#include <QMap>

namespace cordon {

/// Why a change cannot simply go ahead.
struct WriteObjection {
    QByteArray path;     ///< The name whose change it concerns.
    PathVerdict verdict; ///< The rule that stands against it.
    /// The protected file or folder that a person may open for the run. Empty if nobody can.
    QString place;
    Message risk; ///< For a place, what it can run. Otherwise, why it is closed.

    [[nodiscard]] bool asks() const { return !place.isEmpty(); }
};

/// Judges changes by their real paths. It holds the rules that no list of paths can: protected names in every folder,
/// nested repositories, git's harmless keys, and what a rename or a link would carry along.
class WriteRules {
public:
    enum class Writer {
        Command,
        Tool, ///< No report follows an agent's edit, so it may neither fill an empty workspace nor make a repository.
    };

    WriteRules(Host host, FilePolicy policy, Writer writer = Writer::Command);
    Q_DISABLE_COPY_MOVE(WriteRules)

    /// Nothing if the change may go ahead. A refusal comes before a question.
    [[nodiscard]] std::optional<WriteObjection> judge(const WriteCall &call);
    /// Opens a protected place for the rest of the run.
    void approve(const QString &place) { m_approved << place; }
    /// Call it after each change that took place.
    void note(const WriteCall &call);

    /// Whether a Move onto this path needs WriteCall::content.
    [[nodiscard]] bool isGitConfiguration(const QByteArray &path);
    /// Whether the policy lets a command write the path, with a question or without.
    [[nodiscard]] bool isWritable(const QByteArray &path) const;
    /// Whether the path lies in a checkout, and not in its git folder.
    [[nodiscard]] bool isInWorkTree(const QByteArray &path) const { return m_repositories.isInWorkTree(path); }
    /// Whether the path is a control file of a repository that existed before the run.
    [[nodiscard]] bool isProtected(const QString &path) const;
    /// Protected paths that the run deleted from a nested repository without deleting that repository.
    [[nodiscard]] QStringList removedFromRepositories() const;

    [[nodiscard]] const RunHistory &history() const { return m_history; }
    [[nodiscard]] const Repositories &repositories() const { return m_repositories; }

private:
    using Objections = QList<WriteObjection>;

    void start();
    std::optional<PathRule> visit(const Spot &spot);
    [[nodiscard]] Objections against(const QByteArray &path);
    [[nodiscard]] Objections againstLeaving(const Spot &spot, bool isRemoval);
    [[nodiscard]] Objections againstArriving(const QByteArray &path, const QByteArray &content, bool isLink);
    [[nodiscard]] Objections againstMoving(const WriteCall &call);
    [[nodiscard]] std::optional<WriteObjection> protectedNameOn(const QByteArray &path, const PathRule &grant) const;
    [[nodiscard]] std::optional<WriteObjection> protectedNameBelow(const QByteArray &path, const QByteArray &content,
                                                                   int &budget);
    [[nodiscard]] WriteObjection objectionOf(const QByteArray &path, const PathRule &rule) const;

    Host m_host;
    Writer m_writer;
    FilePolicy m_grants;    // Without the denials that a person can lift.
    FilePolicy m_protected; // With them, and with those of the repositories that were found since.
    EditRules m_edits{m_host, m_grants};
    RunHistory m_history;
    Repositories m_repositories;
    QSet<QString> m_approved;
    QMap<QByteArray, QByteArray> m_removedFromRepositories;
    bool m_hasStarted = false;
};

} // namespace cordon
