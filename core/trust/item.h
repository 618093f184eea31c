#pragma once

#include "core/base/message.h"
#include "core/formats/diff.h"

#include <optional>

namespace cordon {

/// One protected file or link, or one protected key of a settings file.
struct TrustItem {
    enum class Form {
        Text,
        Link, ///< What it leads to is listed as further items.
        // Covered by their checksum, but not shown.
        Binary,
        Large,
        Outside,
        // Not covered, so the workspace cannot be approved while it has one.
        Unreadable,
        Special,
        Loop,
        OverLimit,
    };

    QByteArray path; ///< From the workspace's root. It need not be UTF-8.
    QString key;
    QString role; ///< "hooks", "skill", …, as in protected-content.txt.
    Form form = Form::Text;
    bool isExecutable = false;
    qint64 size = 0;
    /// A Text, with JSON settings in a canonical layout, or the target of a Link.
    QByteArray content;
    QString digest; ///< SHA-256 of the content.
    /// Set while the content is not yet read: changes whenever the file does.
    QByteArray stamp;

    /// Unique in a workspace.
    [[nodiscard]] QByteArray id() const;
    /// The path, followed by "#key" for a key and " -> target" for a link.
    [[nodiscard]] QString name() const;
    [[nodiscard]] bool blocksApproval() const { return form >= Form::Unreadable; }
    /// Whether an agent that loads it would skip the user's hooks, Cordon's among them.
    [[nodiscard]] bool switchesHooksOff() const;
    /// Whether an agent or an editor runs it, or starts what it names.
    [[nodiscard]] bool runsCode() const;
    /// The commands and server addresses that it names, if it is JSON.
    [[nodiscard]] QStringList namedPrograms() const;
    [[nodiscard]] Message roleTitle() const;
    /// Why the content is not shown; empty if it is.
    [[nodiscard]] Message formNote() const;

    /// Without the content.
    [[nodiscard]] nlohmann::json toJson() const;
    [[nodiscard]] nlohmann::json toSnapshot() const;
    static TrustItem fromSnapshot(const nlohmann::json &json);
};

/// Sorted by id().
using TrustItems = std::vector<TrustItem>;

/// An item that appeared, changed or went away.
struct TrustChange {
    std::optional<TrustItem> before;
    std::optional<TrustItem> after;

    [[nodiscard]] const TrustItem &item() const { return after ? *after : *before; }
    /// "added", "changed" or "removed".
    [[nodiscard]] QString kind() const;
    /// A sentence that names the item.
    [[nodiscard]] Message summary() const;
    /// Of the contents. A link, and an item that is not shown, stand as one line with the target or the checksum.
    [[nodiscard]] TextDiff diff(int context = 3) const;
};

[[nodiscard]] QList<TrustChange> compareItems(const TrustItems &before, const TrustItems &after);

inline constexpr qint64 maxShownBytes = 4LL * 1024 * 1024;
inline constexpr qint64 maxProtectedBytes = 256LL * 1024 * 1024;
inline constexpr int maxProtectedFiles = 20'000;
inline constexpr int maxProtectedLinks = 1000;
inline constexpr int maxProtectedDepth = 32;

} // namespace cordon
