#pragma once

#include "core/changes/path_change.h"

namespace cordon {

/// What changed in one git folder.
struct GitSummary {
    /// A branch, a tag or HEAD. Each side is an object's name, or for HEAD a branch's, or empty if it did not exist.
    struct MovedRef {
        QString name;
        QString from;
        QString to;
    };
    struct Commit {
        QString id;
        QString subject;
    };

    QByteArray folder;
    qint64 files = 0; ///< How many of its files changed.
    QList<MovedRef> refs;
    QList<Commit> commits;
    bool isIndexChanged = false;
    QByteArrayList controlFiles; ///< Those of its settings and hooks that changed.

    /// Whether the summary needs the content of this file of the folder.
    [[nodiscard]] static bool reads(const QByteArray &folder, const QByteArray &path);
    /// `changes` lie in the folder, and have their sources.
    [[nodiscard]] static GitSummary of(const QByteArray &folder, const QList<PathChange> &changes);

    [[nodiscard]] QList<Message> lines(const QString &workspace) const;
    [[nodiscard]] nlohmann::json toJson(const QString &workspace) const;
};

} // namespace cordon
