#pragma once

#include "core/editing/editor.h"
#include "core/settings/merge.h"
#include "core/settings/settings_file.h"

namespace cordon {

/// The text of the user's or a project's settings file, with changes that are not saved yet. It can be changed by
/// value or as text, in any order.
class SettingsDraft {
public:
    /// `file` is the user's settings or one of projectSettingsFiles().
    SettingsDraft(Host host, QString workspace, const QString &file);

    [[nodiscard]] const Origin &origin() const { return m_origin; }
    [[nodiscard]] const QByteArray &savedBytes() const { return m_saved; }
    [[nodiscard]] const QByteArray &bytes() const { return m_bytes; }
    [[nodiscard]] bool isModified() const { return m_bytes != m_saved; }
    /// What the text says, or why it does not load.
    [[nodiscard]] const Result<SettingsFile> &content() const { return m_content; }
    [[nodiscard]] bool isReadable() const { return bool(m_onDisk); }

    /// With plain line feeds and no BOM. setText() restores the file's own.
    [[nodiscard]] QString text() const;
    void setText(const QString &text);
    /// Makes all the edits or none, and keeps comments. Fails on a text that does not load, and a bad or locked value.
    Result<> apply(const QList<SettingsEdit> &edits);
    void discard();

    /// Reads all settings files again. Edits by value move onto this file's new text; typed text conflicts with it.
    void followFiles();
    [[nodiscard]] bool hasConflict() const { return m_onDisk && *m_onDisk != m_saved; }
    /// Whether keepText() would work: a file that does not load is never replaced unseen.
    [[nodiscard]] bool canKeepText() const;
    /// Ends a conflict in favour of the draft.
    void keepText();

    /// All files that count, weakest first, with the draft in its file's place.
    [[nodiscard]] std::vector<SettingsFile> files() const { return filesWith(m_content); }
    /// Set when files() lacks some, because one does not load.
    [[nodiscard]] const std::optional<Error> &otherError() const { return m_otherError; }
    /// How the draft's values differ from the saved ones.
    [[nodiscard]] QList<SettingsEdit> changes() const;
    /// The dangers that saving would bring, in this workspace or in any other.
    [[nodiscard]] Exposures dangers() const;

    /// Locks, rereads, records the change in the audit log and replaces the file atomically. Fails on a conflict, a
    /// text that does not load, and a danger that is not among `accepted`.
    Result<> save(const Exposures &accepted = {});

private:
    [[nodiscard]] std::vector<SettingsFile> filesWith(const Result<SettingsFile> &content) const;
    [[nodiscard]] Settings settingsWith(const Result<SettingsFile> &content, bool withProject) const;
    void setBytes(const QByteArray &bytes);

    Host m_host;
    QString m_workspace;
    Origin m_origin;
    Result<QByteArray> m_onDisk = Error();
    QByteArray m_saved; // What the draft started from.
    QByteArray m_bytes;
    Result<SettingsFile> m_content = Error();
    QList<SettingsEdit> m_edits;
    bool m_isTyped = false;
    std::vector<SettingsFile> m_others;
    std::optional<Error> m_otherError;
};

/// What one file gives to a key; null if it is silent.
[[nodiscard]] QVariant writtenValue(const SettingsFile &file, const SettingKey &key);

} // namespace cordon
