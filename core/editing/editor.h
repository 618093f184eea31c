#pragma once

#include "core/base/host.h"
#include "core/settings/dangers.h"

#include <QVariant>

namespace cordon {

struct Preset;

/// One change to a settings file. `key` is a name in settingKeys(), and values have the types that KeyType lists.
/// "permissions.allow", "permissions.ask" and "permissions.deny" can be added to as well.
struct SettingsEdit {
    enum class Action { Set, Reset, Add, Remove };

    Action action = Action::Set;
    QString key;
    QVariant value;
    /// Skip the edit unless the file already has the key.
    bool onlyIfWritten = false;

    /// On a list, the items that stay keep their place and their comments.
    static SettingsEdit set(const QString &key, const QVariant &value) { return {Action::Set, key, value}; }
    /// Takes the key out of the file.
    static SettingsEdit reset(const QString &key) { return {Action::Reset, key, {}}; }
    /// Items that the list already has are skipped.
    static SettingsEdit add(const QString &key, const QStringList &items) { return {Action::Add, key, items}; }
    static SettingsEdit add(const QString &key, const QString &item) { return add(key, QStringList{item}); }
    /// `item` is an Entry's text, so this also removes a `permissions` rule that stands for it.
    static SettingsEdit remove(const QString &key, const QString &item)
    {
        return {Action::Remove, key, QStringList{item}};
    }
};

enum class Danger { Refuse, Accept };

/// What editing would do to a file.
struct SettingsChange {
    QByteArray before;
    QByteArray after;
    QList<SettingsEdit> edits; ///< Those that were not skipped.
    QString preset;            ///< What the file then reads as, together with the managed settings.
    Exposures dangers;         ///< Those that it brings.
};

/// Locks and rereads `file`, makes all the edits or none, replaces it atomically and records the change in the audit
/// log. Comments, order, unknown keys, line endings and mode survive. A missing file is created, the user's as at a
/// first start. Fails on a file that does not load, a bad or locked value, and a dangerous change that is not
/// accepted.
Result<> editSettings(const Host &host, const QString &file, const QList<SettingsEdit> &edits,
                      Danger danger = Danger::Refuse);

/// As editSettings(), but writes nothing.
[[nodiscard]] Result<SettingsChange> previewSettings(const Host &host, const QString &file,
                                                     const QList<SettingsEdit> &edits);

/// The edits that make a file read as this preset. They keep all rules.
[[nodiscard]] QList<SettingsEdit> presetEdits(const Preset &preset);

} // namespace cordon
