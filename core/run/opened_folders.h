#pragma once

#include "core/approval/question_context.h"
#include "core/run/run_plan.h"

namespace cordon {

/// Opens closed folders for reading, by a grant or by a person's answer. A refusal stops nothing: the folder only stays
/// closed.
class FolderOpener {
public:
    /// `run` is empty for a file tool.
    FolderOpener(const QuestionContext &asking, QString run);

    /// Asks about the folder around each of these paths, unless it is open.
    void askAboutNamed(const FilePolicy &policy, const QStringList &paths);
    /// The same for what a project points to. A person who has said no to a folder is not asked about it again.
    void askAboutPointers(const FilePolicy &policy, const QString &project);

    /// Those that grants open, and those that were allowed here. They are real paths.
    [[nodiscard]] const QStringList &folders() const { return m_folders; }
    [[nodiscard]] bool hasAsked() const { return !m_asked.isEmpty(); }
    /// The file policy with those folders open. If their secret files cannot all be hidden, they stay closed.
    [[nodiscard]] Result<FilePolicy> policyFor(const Context &context, const Backend &backend,
                                               const QStringList &addedFolders = {}) const;

private:
    /// Whether a person was there to refuse.
    bool isRefused(const QString &folder, const Message &cause);
    [[nodiscard]] bool isSettled(const QString &folder) const;

    const QuestionContext &m_asking;
    QString m_run;
    QStringList m_folders;
    QStringList m_asked;
    bool m_isUnattended = false;
};

/// Asks about the closed folders that a sandboxed command names, and that its project points to.
[[nodiscard]] FolderOpener openFoldersFor(const RunPlan &plan, const QuestionContext &asking, const QString &run);

} // namespace cordon
