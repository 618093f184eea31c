#pragma once

#include "core/approval/request.h"
#include "core/settings/settings.h"

namespace cordon {

/// What a person allowed for a session or for always.
struct Grant {
    QString id;
    RequestKind kind = RequestKind::Command;
    AnswerScope scope = AnswerScope::Session;
    QString rule;          ///< A command rule or a host entry; for an exact grant, the command. It may be shown.
    QString exact;         ///< Set if only one command is allowed: the hash of its text, variables and folder.
    bool sandboxed = true; ///< A session grant for the sandbox does not cover a run on the host.
    QString session;       ///< Where it was given. A grant for always holds everywhere.
    QString workspace;
    QString file; ///< For always: the settings file that holds the rule.
    QString time; ///< ISO 8601, UTC.
};

/// The grant that answers for a command whose `verdict` is Ask, if the session has one. Never one for an ask rule or
/// for text that was not understood. Grants that cannot be read count as none.
[[nodiscard]] std::optional<Grant> findCommandGrant(const Session &session, const Settings &settings,
                                                    const ReviewRequest &review, const Verdict &verdict);
/// The grant that allows an unlisted host: the session's, or one for always that is newer than `settings`. None where
/// the settings forbid asking. Its rule may be a wildcard, which does not reach private addresses.
[[nodiscard]] std::optional<Grant> findHostGrant(const Host &host, const Session &session, const Settings &settings,
                                                 const QString &hostName, int port);

/// Keeps an answer "for the session" or "always", and records that in the audit log; other answers need nothing. After
/// an error the person's consent to this one request still stands.
Result<> applyAnswer(const Host &host, const Session &session, const ApprovalRequest &request,
                     const ApprovalAnswer &answer);

/// The grants in force, oldest first.
[[nodiscard]] Result<QList<Grant>> listGrants(const Host &host);
/// Ends a grant and returns it. One for always is removed from the settings.
Result<Grant> revokeGrant(const Host &host, const QString &id);

[[nodiscard]] nlohmann::json toJson(const Grant &grant);

} // namespace cordon
