#pragma once

#include "core/base/host.h"

#include <chrono>

namespace cordon {

/// What the calls of one agent conversation share: the pinned workspace, warnings already shown, and grants.
class Session {
public:
    /// A session that rests for longer loses its grants.
    static constexpr std::chrono::hours idleLimit{12};
    /// One that rests for longer than this is forgotten. Its audit log stays.
    static constexpr std::chrono::days keptFor{30};

    /// Opens the session `id`, or with an empty one today's (UTC) session of `workspace`, and notes the activity.
    /// `workspace` is what findWorkspace() gave. The first call pins it; later ones ignore it, even if it is an error.
    static Result<Session> open(const Host &host, const QString &id, const Result<QString> &workspace);
    /// Every session that is not idle. Looking does not count as activity.
    [[nodiscard]] static QList<Session> active(const Host &host);

    [[nodiscard]] const QString &id() const { return m_id; }
    [[nodiscard]] const QString &workspace() const { return m_workspace; }
    /// Whether this call created the session.
    [[nodiscard]] bool isNew() const { return m_isNew; }

    /// True for exactly one caller with this key in this session, and whenever that cannot be recorded.
    [[nodiscard]] bool isFirstTime(const QString &key) const;

    [[nodiscard]] bool isIdle() const;
    /// Restarts the idle time. If it had run out, the grants are removed first.
    Result<> noteActivity() const;
    /// Holds what is kept for this session. No command can reach it.
    [[nodiscard]] const QString &folder() const { return m_folder; }
    /// Its content counts only while the session is not idle.
    [[nodiscard]] QString grantsFile() const { return m_folder + "/grants.json"; }

private:
    Session(QString folder, QString id, QString workspace);

    QString m_folder;
    QString m_id;
    QString m_workspace;
    bool m_isNew = false;
};

/// A file name that no other id has. A plain id such as `s1` or a UUID is its own name.
[[nodiscard]] QString sessionFileName(const QString &id);

} // namespace cordon
