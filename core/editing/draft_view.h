#pragma once

#include "core/editing/draft.h"

namespace cordon {

struct ListedEntry {
    enum class State { InForce, Withheld, Ignored };

    Entry entry;
    State state = State::InForce;
};

/// One setting, as an editor of one file shows it.
struct SettingView {
    enum class Lock { None, Managed, ManagedOnly, NotForProjects };

    QVariant value;   ///< The file's own, or else the one that it inherits. A locked one is the managed value.
    QVariant inForce; ///< In this workspace. It differs when another file wins, or the file's own does not count.
    Origin origin;    ///< Of `inForce`.
    bool isWritten = false;
    Lock lock = Lock::None;
    QList<ListedEntry> entries; ///< Of a list, from all files.
    QList<SettingsWarning> warnings;
};

/// What would be in force if a draft were saved, and why.
class DraftView {
public:
    /// `trust` is the workspace's state now.
    DraftView(const SettingsDraft &draft, const Host &host, const QString &workspace, TrustState trust);

    [[nodiscard]] const MergedSettings &merged() const { return m_merged; }
    /// Whether saving would withdraw the workspace's trust, by changing a protected setting.
    [[nodiscard]] bool withdrawsTrust() const { return m_withdrawsTrust; }
    [[nodiscard]] SettingView of(const SettingKey &key) const;
    /// Those about the draft's own file.
    [[nodiscard]] QList<SettingsWarning> ownWarnings() const;
    /// The edit that gives a key this value. A choice that is taken back leaves nothing in the file.
    [[nodiscard]] SettingsEdit choose(const SettingKey &key, const QVariant &value) const;

private:
    [[nodiscard]] QList<ListedEntry> entriesOf(const SettingKey &key, const QList<SettingsWarning> &warnings) const;

    Origin m_origin;
    SettingsFile m_saved;
    std::vector<SettingsFile> m_files;
    MergedSettings m_merged;
    Settings m_inherited; // From the weaker files.
    QList<SettingsWarning> m_warnings;
    bool m_withdrawsTrust = false;
};

} // namespace cordon
