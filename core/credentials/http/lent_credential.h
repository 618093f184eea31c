#pragma once

#include "core/base/destination.h"
#include "core/base/http_head.h"
#include "core/base/result.h"

#include <functional>

namespace cordon {

/// One of the user's credentials, for one destination. It does not hold the value, but knows how to get it.
struct LentCredential {
    enum class Kind {
        Variable,
        Registry,
        GitHub, ///< The login of `gh`.
        Git,
    };

    Kind kind = Kind::Variable;
    QString source; ///< Where the user keeps it.
    Destination destination;
    bool isSecure = true; ///< Otherwise the user's own settings give the address with http://.
    QString path;         ///< A registry's, without a final slash.
    QByteArray standIn;
    bool isPair = false; ///< The value is `user:password`.
    bool goesInAnyHeader = false;
    bool isForJava = false;
    /// Gets the value as it is now. It may run a program, which ends once `stopSignal` is ready to read.
    std::function<Result<QByteArray>(int stopSignal)> read;

    /// The logins of git and gh are only for those two, git-lfs and curl.
    [[nodiscard]] bool isForEveryProgram() const { return kind == Kind::Variable || kind == Kind::Registry; }

    /// Whether a header that may carry the value has the stand-in, as it is or inside Basic authentication.
    [[nodiscard]] bool isAskedForBy(const HttpHead &head) const;
    /// Puts the value in the stand-in's place. Returns every spelling in which a reply could give it back, or nothing
    /// if it cannot go into a header.
    [[nodiscard]] std::optional<QByteArrayList> putInto(HttpHead &head, const QByteArray &value) const;
    /// Removes the headers that have the stand-in.
    void removeFrom(HttpHead &head) const;
};

} // namespace cordon
