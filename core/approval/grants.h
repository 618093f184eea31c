#pragma once

#include "core/approval/question.h"

namespace cordon {

/// What a person allowed for a session, for a project or for always, or denied for one of the first two.
struct Grant {
    QString id;
    QuestionKind kind = QuestionKind::Command;
    AnswerScope scope = AnswerScope::Session;
    QString rule;          ///< A command rule or a host entry; for an exact grant, the command. It may be shown.
    QString exact;         ///< Set if only one command is allowed: the hash of its text, variables and folder.
    bool sandboxed = true; ///< A command that was granted for the sandbox may not run on the host.
    QString session;       ///< Where it was given. A grant for always holds everywhere.
    QString workspace;
    QString project;     ///< Set for a project's grant: see projectOf().
    QString file;        ///< The file that holds the rule. Empty for a session's grant.
    QString time;        ///< ISO 8601, UTC.
    bool denies = false; ///< It answers its question with a refusal.
};

/// A denial's kind is written with this before it, so that a program that knows no denials takes none for a grant.
inline constexpr QLatin1String denialPrefix("deny-");

/// The file in Cordon's data folder that holds the grants of all projects.
[[nodiscard]] QString projectGrantsFile(const Host &host);
/// The value of Grant::exact.
[[nodiscard]] QString exactCommandHash(const QString &command, const QStringList &assignments, const QString &folder);

/// Keeps an answer that outlasts its question, and records that in the audit log. After an error the answer still
/// stands for this one question.
Result<> applyAnswer(const Host &host, const Session &session, const ApprovalRequest &request,
                     const ApprovalAnswer &answer);

/// The grants in force, oldest first.
[[nodiscard]] Result<QList<Grant>> listGrants(const Host &host);
/// Ends a grant and returns it. One for always is removed from the settings.
Result<Grant> revokeGrant(const Host &host, const QString &id);

/// Why something that this grant allows needed no question.
[[nodiscard]] Message reasonOf(const Grant &grant);
[[nodiscard]] nlohmann::json toJson(const Grant &grant);

} // namespace cordon
