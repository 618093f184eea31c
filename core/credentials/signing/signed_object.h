#pragma once

#include <QString>
#include <optional>

namespace cordon {

/// A commit or a tag, as git hands it to a signer.
struct SignedObject {
    static constexpr qsizetype mostBytes = 1 << 20;

    enum class Kind { Commit, Tag };

    Kind kind = Kind::Commit;
    QString name;   ///< The first line of a commit's message, or a tag's name.
    QString person; ///< The committer or the tagger, as "Name <address>".

    /// Nothing for any other text, such as a login challenge, a mail or a push certificate.
    [[nodiscard]] static std::optional<SignedObject> parse(const QByteArray &payload);
};

} // namespace cordon
