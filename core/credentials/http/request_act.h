#pragma once

#include "core/base/http_head.h"
#include "core/base/result.h"
#include "core/credentials/credential_act.h"

namespace cordon {

/// A request for which a credential might be lent.
struct WebRequest {
    static constexpr qsizetype mostBodyBytes = 1 << 20;

    Destination destination; ///< Where it goes, whatever its head says.
    HttpHead head;
    QByteArray target; ///< The path and the query.
    QByteArray body;   ///< Its start, if it is longer than about mostBodyBytes.
    bool isBodyWhole = true;
};

/// What a request is in git's protocols.
enum class GitRequest {
    None,
    Fetch,
    PushListing,
    Push, ///< Its act depends on its body, and is irreversible until that has been examined.
    Lfs,
};

struct RequestAct {
    CredentialAct act;
    GitRequest git = GitRequest::None;
};

/// Whether the target is one of git's or git-lfs's, judged by its text alone.
[[nodiscard]] bool hasGitTarget(const QByteArray &target);
/// The path of the repository in such a target. Nothing if servers could differ on it.
[[nodiscard]] std::optional<QString> gitRepositoryIn(const QByteArray &target);

/// Reads the act from the request. `registry` is the path of the package registry for which the credential is meant, if
/// it is a registry's. The error says why the request can get no credential.
[[nodiscard]] Result<RequestAct> actOf(const WebRequest &request, const std::optional<QString> &registry = {});

/// HOST[:PORT][/PATH], as a question names it.
[[nodiscard]] QString placeText(const Destination &destination, const QString &path);
/// Reading all that lies at a path.
[[nodiscard]] CredentialAct readingOf(const Destination &destination, const QString &path);

} // namespace cordon
