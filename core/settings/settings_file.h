#pragma once

#include "core/base/host.h"
#include "core/formats/document.h"
#include "core/settings/keys.h"
#include "core/settings/locations.h"
#include "core/settings/warning.h"

namespace cordon {

/// One value that a file gives to a key.
struct Assignment {
    const SettingKey *key = nullptr;
    QString spelling; ///< The name that it was written under: the key's own, its alias, or "permissions.deny".
    int line = 0;
    QVariant scalar;
    Entries entries;  ///< The items as they were written.
    Entries readings; ///< What they stand for, as readingsOf() has it.
};

/// What one settings file says, before any layer's rules apply.
struct SettingsFile {
    Origin origin;
    JsonDocument document;
    QList<Assignment> assignments;
    Entries askRead; ///< Like the next, as FilesystemSettings has it.
    Entries askWrite;
    QList<SettingsWarning> warnings;
    QList<SettingsWarning> notes; ///< Keys of another tool's sandbox, in that tool's own file.

    /// A null counts as not written. Fails on bad syntax, a value of the wrong type, or a newer format.
    static Result<SettingsFile> parse(const QByteArray &bytes, const Origin &origin);
    /// A missing file says nothing.
    static Result<SettingsFile> read(const Origin &origin);
    static Result<SettingsFile> fromDocument(JsonDocument document, Layer layer);

    /// Whether it gives another value to a key that is no list.
    [[nodiscard]] bool contradicts(const SettingKey &key, const QVariant &value) const;
};

/// A missing file reads as empty, unless it was named on the command line.
[[nodiscard]] Result<JsonDocument> readSettingsDocument(const Origin &origin);

/// Every file that counts and exists, weakest first. `workspace` and `flagFile` may be empty.
[[nodiscard]] Result<std::vector<SettingsFile>> readSettingsFiles(const Host &host, const QString &workspace,
                                                                  const QString &flagFile);

} // namespace cordon
