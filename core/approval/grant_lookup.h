#pragma once

#include "core/approval/grants.h"

namespace cordon {

// Grants that cannot be read count as none, so the person is asked.

/// The session's or the project's grant that answers for a command whose `verdict` is Ask. There is never one for an
/// ask rule, or for text that was not understood.
[[nodiscard]] std::optional<Grant> findCommandGrant(const Host &host, const Session &session, const Settings &settings,
                                                    const ReviewRequest &review, const Verdict &verdict);
/// The verdict as the project's grants leave it, for a check that has no session.
[[nodiscard]] Verdict withProjectGrants(const Host &host, const QString &workspace, const Settings &settings,
                                        const ReviewRequest &review, const Verdict &verdict);

/// The grant that allows an unlisted host: the session's, the project's, or one for always that is newer than
/// `settings`. There is none where the settings forbid asking. A wildcard in its rule reaches no private address.
[[nodiscard]] std::optional<Grant> findHostGrant(const Host &host, const Session &session, const Settings &settings,
                                                 const QString &hostName, int port);

/// The grants for credentials that hold in this session: its own, its project's, and those for always.
[[nodiscard]] QList<Grant> credentialGrants(const Host &host, const Session &session);

/// The closed folders that the session's and the project's grants open for reading.
[[nodiscard]] QStringList grantedFolders(const Host &host, const Session &session);

/// The session's or the project's grant for exactly the place or the port that is asked about. There is none for a
/// question that is `onlyOnce`.
[[nodiscard]] std::optional<Grant> findExactGrant(const Host &host, const Session &session,
                                                  const ApprovalRequest &question);

} // namespace cordon
