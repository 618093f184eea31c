#include "core/editing/draft.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/editing/edited_file.h"
#include "core/editing/saving.h"
#include "core/editing/starter.h"
#include "core/settings/presets.h"
#include "core/settings/validation.h"

#include <QSet>

namespace cordon {
namespace {

constexpr const char *draftBom = "\xEF\xBB\xBF";

QStringList without(QStringList items, const QStringList &unwanted)
{
    const QSet<QString> known(unwanted.begin(), unwanted.end());
    items.removeDuplicates();
    items.removeIf([&](const QString &item) { return known.contains(item); });
    return items;
}

Result<QByteArray> readDraftFile(const Origin &origin)
{
    const Result<std::optional<QByteArray>> bytes = readFileIfPresent(origin.file, maxSettingsBytes);
    if (!bytes)
        return bytes.error();
    if (*bytes)
        return **bytes;
    return origin.layer == Layer::User ? starterSettings() : QByteArray();
}

} // namespace

QVariant writtenValue(const SettingsFile &file, const SettingKey &key)
{
    QVariant value;
    for (const Assignment &assignment : file.assignments) {
        if (assignment.key == &key)
            value = key.isList() ? QVariant(value.toStringList() + entryTexts(assignment.entries)) : assignment.scalar;
    }
    return value;
}

SettingsDraft::SettingsDraft(Host host, QString workspace, const QString &file)
    : m_host(std::move(host)),
      m_workspace(std::move(workspace)), m_origin{file == m_host.userSettingsFile() ? Layer::User : Layer::Project,
                                                  file}
{
    followFiles();
}

QString SettingsDraft::text() const
{
    return QString::fromUtf8(m_bytes.mid(m_bytes.startsWith(draftBom) ? 3 : 0)).replace("\r\n", "\n");
}

void SettingsDraft::setText(const QString &text)
{
    QByteArray bytes = text.toUtf8();
    if (m_saved.contains("\r\n"))
        bytes.replace("\n", "\r\n");
    setBytes(m_saved.startsWith(draftBom) ? draftBom + bytes : bytes);
    m_isTyped = isModified();
    m_edits.clear();
}

void SettingsDraft::setBytes(const QByteArray &bytes)
{
    m_bytes = bytes;
    m_content = m_onDisk ? SettingsFile::parse(bytes, m_origin) : m_onDisk.error();
}

Result<> SettingsDraft::apply(const QList<SettingsEdit> &edits)
{
    const auto managed = std::ranges::find(m_others, Layer::Managed, [](auto &file) { return file.origin.layer; });
    Result<SettingsFile> edited = m_content;
    for (const SettingsEdit &edit : edits) {
        if (edited)
            edited = editedFile(*edited, {edit}, managed == m_others.end() ? SettingsFile() : *managed);
    }
    if (!edited)
        return edited.error();
    m_bytes = edited->document.bytes;
    m_content = std::move(edited);
    m_edits << edits;
    if (!m_isTyped && changes().isEmpty()) { // Undoing an edit by hand leaves no empty section behind.
        m_edits.clear();
        setBytes(m_saved);
    }
    return {};
}

void SettingsDraft::discard()
{
    m_saved = m_onDisk.valueOr({});
    m_edits.clear();
    m_isTyped = false;
    setBytes(m_saved);
}

void SettingsDraft::followFiles()
{
    // With a file broken, the other layers that still load are better to edit against than none.
    const Result<std::vector<SettingsFile>> all = readSettingsFiles(m_host, m_workspace, {});
    m_others = all.valueOr({});
    m_otherError = all ? std::nullopt : std::optional(all.error());
    for (const Origin &origin :
         {Origin{Layer::User, m_host.userSettingsFile()}, Origin{Layer::Managed, m_host.managedSettingsFile}}) {
        if (Result<SettingsFile> file = all ? Error() : SettingsFile::read(origin))
            m_others.push_back(std::move(*file));
    }
    std::erase_if(m_others, [this](const SettingsFile &file) { return file.origin == m_origin; });

    m_onDisk = readDraftFile(m_origin);
    if (!isModified())
        return discard();
    setBytes(m_bytes);
    if (!hasConflict() || m_isTyped)
        return;
    SettingsDraft moved = *this;
    moved.discard();
    if (moved.apply(m_edits))
        *this = std::move(moved);
}

bool SettingsDraft::canKeepText() const
{
    return hasConflict() && SettingsFile::parse(*m_onDisk, m_origin);
}

void SettingsDraft::keepText()
{
    if (!canKeepText())
        return;
    m_saved = *m_onDisk;
    m_isTyped = isModified();
}

std::vector<SettingsFile> SettingsDraft::filesWith(const Result<SettingsFile> &content) const
{
    std::vector<SettingsFile> files = m_others;
    if (content)
        files.push_back(*content);
    const QStringList order = projectSettingsFiles(m_workspace);
    std::ranges::stable_sort(files, {}, [&](const SettingsFile &file) {
        return std::pair(file.origin.layer, order.indexOf(file.origin.file));
    });
    return files;
}

QList<SettingsEdit> SettingsDraft::changes() const
{
    const SettingsFile saved = SettingsFile::parse(m_saved, m_origin).valueOr({});
    QList<SettingsEdit> changes;
    for (const SettingKey &key : settingKeys()) {
        const QVariant before = writtenValue(saved, key);
        const QVariant after = m_content ? writtenValue(*m_content, key) : before;
        if (before == after)
            continue;
        if (!key.isList() || key.intersects()) {
            changes << (after.isValid() ? SettingsEdit::set(key.name, after) : SettingsEdit::reset(key.name));
            continue;
        }
        if (const QStringList gone = without(before.toStringList(), after.toStringList()); !gone.isEmpty())
            changes << SettingsEdit{SettingsEdit::Action::Remove, key.name, gone};
        if (const QStringList added = without(after.toStringList(), before.toStringList()); !added.isEmpty())
            changes << SettingsEdit::add(key.name, added);
    }
    return changes;
}

Settings SettingsDraft::settingsWith(const Result<SettingsFile> &content, bool withProject) const
{
    std::vector<SettingsFile> files = filesWith(content);
    std::erase_if(files, [&](const SettingsFile &file) { return !withProject && file.origin.layer == Layer::Project; });
    return mergeSettings(files, m_host, m_workspace, TrustState::Trusted).settings;
}

Exposures SettingsDraft::dangers() const
{
    if (!m_content)
        return {};
    // The settings are compared without the project, since a strict project would hide a danger to other workspaces.
    // They are compared with it too, since loosening the project can uncover a danger in the user's own settings.
    const Result<SettingsFile> saved = SettingsFile::parse(m_saved, m_origin);
    Exposures dangers = newDangers(settingsWith(saved, false), settingsWith(m_content, false), m_host);
    // If the saved file does not load, no command could run here, so the draft is compared with the defaults.
    const Settings here = saved ? settingsWith(saved, true) : Settings();
    for (const Exposure &danger : newDangers(here, settingsWith(m_content, true), m_host)) {
        if (!dangers.contains(danger))
            dangers << danger;
    }
    return dangers;
}

Result<> SettingsDraft::save(const Exposures &accepted)
{
    const Result<UniqueFd> lock = lockSettings(m_host, m_origin.file, 3000);
    if (!lock)
        return lock.error();
    followFiles();
    if (!m_content)
        return m_content.error();
    if (hasConflict())
        return Error{msg("Settings", "Another program changed this file, so it was not saved."), m_origin.file};
    if (!isModified())
        return {};
    Exposures unconfirmed = dangers();
    unconfirmed.removeIf([&](const Exposure &danger) { return accepted.contains(danger); });
    if (!unconfirmed.isEmpty())
        return unconfirmedDangers(unconfirmed);

    const SettingsChange change{m_saved, m_bytes, changes(),
                                presetName(settingsWith(m_content, m_origin.layer == Layer::Project)), dangers()};
    const QString workspace = m_origin.layer == Layer::Project ? m_workspace : QString();
    if (Result<> saved = recordAndSave(m_host, m_origin.file, change, workspace); !saved)
        return saved;
    m_saved = m_bytes;
    followFiles();
    return {};
}

} // namespace cordon
