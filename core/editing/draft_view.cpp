#include "core/editing/draft_view.h"

#include <QSet>

namespace cordon {

DraftView::DraftView(const SettingsDraft &draft, const Host &host, const QString &workspace, TrustState trust)
    : m_origin(draft.origin()), m_saved(SettingsFile::parse(draft.savedBytes(), m_origin).valueOr({})),
      m_files(draft.files())
{
    const auto isProtected = [](const SettingsEdit &edit) {
        return findSettingKey(edit.key)->project == ProjectRule::Trusted;
    };
    m_withdrawsTrust = trust == TrustState::Trusted && m_origin.layer == Layer::Project &&
                       std::ranges::any_of(draft.changes(), isProtected);
    m_merged = mergeSettings(m_files, host, workspace, m_withdrawsTrust ? TrustState::Changed : trust);
    m_warnings = m_merged.allWarnings();
    const std::vector weaker(m_files.begin(), std::ranges::find(m_files, m_origin, &SettingsFile::origin));
    m_inherited = mergeSettings(weaker, host, workspace, trust).settings;
}

SettingView DraftView::of(const SettingKey &key) const
{
    const auto own = std::ranges::find(m_files, m_origin, &SettingsFile::origin);
    const QVariant written = own == m_files.end() ? QVariant() : writtenValue(*own, key);
    SettingView view{written.isValid() ? written : key.valueIn(m_inherited), key.valueIn(m_merged.settings),
                     m_merged.origins.value(key.name), written.isValid()};
    if (m_merged.isLocked(key.name)) {
        view.lock = SettingView::Lock::Managed;
        view.value = view.inForce;
    } else if (key.isManagedOnly) {
        view.lock = SettingView::Lock::ManagedOnly;
    } else if (m_origin.layer == Layer::Project && key.project == ProjectRule::Never) {
        view.lock = SettingView::Lock::NotForProjects;
    }
    view.warnings = m_warnings;
    view.warnings.removeIf([&](const SettingsWarning &warning) { return findSettingKey(warning.key) != &key; });
    if (key.isList())
        view.entries = entriesOf(key, view.warnings);
    return view;
}

QList<ListedEntry> DraftView::entriesOf(const SettingKey &key, const QList<SettingsWarning> &warnings) const
{
    QSet<std::pair<QString, QString>> inForce;
    for (const Entry &entry : m_merged.listEntries.value(key.name))
        inForce.insert({entry.origin.file, entry.text});
    QList<ListedEntry> entries;
    for (const SettingsFile &file : m_files) {
        const bool isWithheld = std::ranges::any_of(warnings, [&](const SettingsWarning &warning) {
            return warning.kind == SettingsWarning::Kind::Withheld && warning.file == file.origin.file;
        });
        for (const Assignment &assignment : file.assignments) {
            for (const Entry &entry : assignment.key == &key ? assignment.entries : Entries()) {
                if (inForce.contains({file.origin.file, entry.text}))
                    entries << ListedEntry{entry};
                else if (file.origin.layer != Layer::OtherTool) // Its allow rules were never meant for Cordon.
                    entries << ListedEntry{entry,
                                           isWithheld ? ListedEntry::State::Withheld : ListedEntry::State::Ignored};
            }
        }
    }
    return entries;
}

QList<SettingsWarning> DraftView::ownWarnings() const
{
    QList<SettingsWarning> own = m_warnings;
    own.removeIf([this](const SettingsWarning &warning) { return warning.file != m_origin.file; });
    return own;
}

SettingsEdit DraftView::choose(const SettingKey &key, const QVariant &value) const
{
    const bool isTakenBack = !writtenValue(m_saved, key).isValid() && value == key.valueIn(m_inherited);
    return isTakenBack || !value.isValid() ? SettingsEdit::reset(key.name) : SettingsEdit::set(key.name, value);
}

} // namespace cordon
