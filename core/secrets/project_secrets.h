#pragma once

#include "core/base/host.h"
#include "core/secrets/dotenv_finder.h"
#include "core/secrets/known_values.h"

#include <mutex>

namespace cordon {

/// Where a project's secrets come from.
struct SecretSources {
    QStringList roots;     ///< The workspace and the added folders.
    QStringList variables; ///< The names in `pass_env`.
    /// Whether a command may read this real path. A dotenv file that is a link to any other is not followed.
    std::function<bool(const QString &)> mayRead;
};

/// The secret values that an agent must not see in one project. Threads may share it.
class ProjectSecrets {
public:
    /// In a large tree, this looks only in the root and where secrets were before, and leaves the rest to current().
    [[nodiscard]] static Result<std::shared_ptr<ProjectSecrets>> open(const Host &host, const SecretSources &sources);
    ~ProjectSecrets();
    Q_DISABLE_COPY_MOVE(ProjectSecrets)

    /// Whether the whole project has been searched, and has no secret.
    [[nodiscard]] bool hasNone() const;
    /// Looks for new and changed files, and returns every secret that has been seen.
    [[nodiscard]] std::shared_ptr<const MaskSet> current();
    /// The secrets of files, as of the last look.
    [[nodiscard]] QList<FileSecret> inFiles() const;

private:
    struct Root {
        DotenvFinder finder;
        QString valuesFile;
        KnownValues known;
        std::vector<std::pair<QByteArray, FileStamp>> files; ///< As they were last read.
        bool isSearched = false;
    };

    explicit ProjectSecrets(std::function<bool(const QString &)> mayRead) : m_mayRead(std::move(mayRead)) {}
    Result<> readFiles(Root &root, const QByteArrayList &files);
    [[nodiscard]] QByteArray contentOf(const QByteArray &file) const;
    [[nodiscard]] bool isInTemplate(const QByteArray &value, const QByteArrayList &files);
    void addSecrets(const QList<Secret> &secrets);

    const std::function<bool(const QString &)> m_mayRead;
    const qint64 m_opened = FileStamp::now();
    mutable std::mutex m_mutex;
    std::vector<Root> m_roots;
    std::map<QByteArray, bool> m_isTracked; // By a template's path.
    QList<Secret> m_secrets;
    QSet<QByteArray> m_values;
    std::shared_ptr<const MaskSet> m_masks;
};

/// Removes the stored values that were last seen in one of these files. One that a file still holds is found again.
Result<> forgetSecretValues(const Host &host, const std::function<bool(const QByteArray &file)> &isForgotten);

} // namespace cordon
