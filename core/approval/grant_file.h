#pragma once

#include "core/approval/grants.h"

#include <functional>

namespace cordon {

/// Where grants are kept: one file for each session, one for all projects, and one for "always".
class GrantFile {
public:
    /// Its grants end with the boot, and when the session goes idle.
    static GrantFile ofSession(const Session &session);
    /// Each grant names its project.
    static GrantFile ofProjects(const Host &host);
    /// The rules themselves are in the settings. A grant whose rule was taken out of them has ended.
    static GrantFile ofAlways(const Host &host);

    /// Leaves out the grants of kinds that this version does not know.
    [[nodiscard]] Result<QList<Grant>> read() const;
    /// Rereads, changes and saves under a lock. Grants of unknown kinds stay in the file as they are.
    Result<> update(const std::function<void(QList<Grant> &)> &change) const;

private:
    GrantFile(QString path, AnswerScope scope, bool hasEnded = false);

    [[nodiscard]] Result<nlohmann::json> readEntries() const;
    [[nodiscard]] Result<QList<Grant>> grantsAmong(const nlohmann::json &entries) const;

    QString m_path;
    AnswerScope m_scope;
    bool m_hasEnded;
};

/// The entries that a settings file has in the list `key`.
[[nodiscard]] Result<QStringList> rulesInSettings(const QString &file, const QString &key);

} // namespace cordon
