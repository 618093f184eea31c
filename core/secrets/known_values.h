#pragma once

#include "core/base/result.h"
#include "core/secrets/masker.h"

#include <QSet>
#include <chrono>
#include <functional>

namespace cordon {

/// A secret, and the dotenv file in which it was last seen.
struct FileSecret {
    Secret secret;
    QByteArray file;
    qint64 goneSince = 0; ///< In seconds since 1970; 0 while that file holds it.
    bool operator==(const FileSecret &) const = default;
};

/// What Cordon has decided about the values in the dotenv files below one folder. A value is judged when it is first
/// seen. So neither renaming its file nor copying it into a template unmasks it.
struct KnownValues {
    /// How long a value stays masked once no dotenv file holds it.
    static constexpr std::chrono::days keptFor{30};

    QList<FileSecret> secrets;
    QSet<QByteArray> harmless; ///< The values that a tracked template held too.

    [[nodiscard]] static Result<KnownValues> read(const QString &file);
    Result<> write(const QString &file) const;
    /// Takes in all that the files hold now. `isInTemplate` is asked about the new values.
    void update(const QList<FileSecret> &present, const std::function<bool(const QByteArray &)> &isInTemplate);
    bool operator==(const KnownValues &) const = default;
};

/// Whether the index of the repository around the file has exactly this content.
[[nodiscard]] bool isTrackedContent(const QString &file, const QByteArray &content);

} // namespace cordon
