#pragma once

#include "core/credentials/git_push_reader.h"

#include <QHash>
#include <QStringList>
#include <functional>
#include <optional>

namespace cordon {

class MaskSet;

/// The objects of one push, which git unpacks into a private repository. That repository has no configuration, hooks,
/// refs, grafts or commit graph but Cordon's, and a commit counts only under the hash of its content.
class PushedObjects {
public:
    /// `folder` is private and becomes the repository. `objectFolders` are not trusted.
    PushedObjects(QString git, QString folder, QStringList objectFolders, PushCommands commands, int stopSignal);

    /// Reads every object of the pack, and looks for the secrets in them.
    Result<> read(const QString &packFile, const MaskSet &secrets);
    /// The mask of a secret that the pack holds, or nothing.
    [[nodiscard]] const QByteArray &secretMask() const { return m_secretMask; }
    /// How many commits the ref gains. Nothing unless its old commit is proved to be an ancestor of its new one.
    [[nodiscard]] std::optional<qsizetype> commitsGained(const RefUpdate &update);
    /// The first lines of the latest few commits that the ref gains.
    [[nodiscard]] QStringList subjects(const RefUpdate &update) const;

private:
    struct Commit {
        QByteArrayList parents;
        QByteArray subject;
    };
    struct Walk {
        QByteArrayList commits;
        bool hasReachedOld = false;
    };
    struct Call {
        QStringList arguments;
        QString inputFile;
        bool seesObjectFolders = false;
    };
    using Consumer = std::function<void(QByteArrayView)>;

    Result<> run(const Call &call, const Consumer &consume) const;
    Result<QByteArray> outputOf(const Call &call) const;
    Result<QByteArrayList> addedBases(const QString &packFile) const;
    Result<> readObjects(const Call &call, const MaskSet &secrets, const QByteArrayList &leftOut);
    Result<> readCommitsBetween(const RefUpdate &update);
    void addCommit(const QByteArray &content);
    [[nodiscard]] Walk walk(const RefUpdate &update) const;

    QString m_git;
    QString m_folder;
    QStringList m_objectFolders;
    PushCommands m_commands;
    int m_stopSignal;
    QHash<QByteArray, Commit> m_commits;
    QByteArray m_secretMask;
};

} // namespace cordon
