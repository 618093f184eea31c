#pragma once

#include "core/approval/grants.h"

#include <functional>

namespace cordon {

/// Where grants are kept: one file for each session, and one for "always".
class GrantFile {
public:
    /// Its grants end with the boot, and when the session goes idle.
    static GrantFile ofSession(const Session &session);
    /// The rules themselves are in the settings. A grant whose rule was taken out of them has ended.
    static GrantFile ofAlways(const Host &host);

    [[nodiscard]] Result<QList<Grant>> read() const;
    /// Rereads, changes and saves under a lock.
    Result<> update(const std::function<void(QList<Grant> &)> &change) const;

private:
    QString m_path;
    bool m_isForSession = false;
    bool m_hasEnded = false;
};

/// The entries that a settings file has in the list that "always" adds to.
[[nodiscard]] Result<QStringList> rulesInSettings(const QString &file, RequestKind kind);

} // namespace cordon
