#include "core/editing/editor.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/editing/edited_file.h"
#include "core/editing/saving.h"
#include "core/editing/starter.h"
#include "core/settings/merge.h"
#include "core/settings/presets.h"

namespace cordon {
namespace {

/// A project's stricter settings are left out: they would hide the danger to every other workspace.
Settings settingsWith(const Host &host, const SettingsFile &file, const SettingsFile &managed)
{
    return mergeSettings({file, managed}, host, {}, TrustState::Untrusted).settings;
}

Result<SettingsFile> fileToEdit(const Host &host, const QString &file)
{
    const QString real = realPath(file);
    if (real != realPath(host.userSettingsFile())) {
        const bool isProject = projectSettingsFolders().contains(fileNameOf(parentOf(file)));
        const Result<std::optional<QByteArray>> bytes = readFileIfPresent(file, maxSettingsBytes);
        if (!bytes)
            return bytes.error();
        return SettingsFile::parse(bytes->value_or(QByteArray()), {isProject ? Layer::Project : Layer::Flag, file});
    }
    const Origin origin{Layer::User, file};
    return pathExists(real) ? SettingsFile::read(origin) : SettingsFile::parse(starterSettings(), origin);
}

} // namespace

Result<SettingsChange> previewSettings(const Host &host, const QString &file, const QList<SettingsEdit> &edits)
{
    const Result<SettingsFile> before = fileToEdit(host, file);
    const Result<SettingsFile> managed = SettingsFile::read({Layer::Managed, host.managedSettingsFile});
    if (!before || !managed)
        return (before ? managed : before).error();
    const Result<SettingsFile> after = editedFile(*before, edits, *managed);
    if (!after)
        return after.error();
    QList<SettingsEdit> made = edits;
    made.removeIf([&](const SettingsEdit &edit) { return !appliesTo(edit, *before); });
    const Settings settings = settingsWith(host, *after, *managed);
    return SettingsChange{before->document.bytes, after->document.bytes, made, presetName(settings),
                          newDangers(settingsWith(host, *before, *managed), settings, host)};
}

Result<> editSettings(const Host &host, const QString &file, const QList<SettingsEdit> &edits, Danger danger)
{
    const Result<UniqueFd> lock = lockSettings(host, file);
    if (!lock)
        return lock.error();
    const Result<SettingsChange> change = previewSettings(host, file, edits);
    if (!change)
        return change.error();
    if (!change->dangers.isEmpty() && danger != Danger::Accept)
        return unconfirmedDangers(change->dangers);
    if (change->after == change->before && pathExists(realPath(file)))
        return {};
    return recordAndSave(host, file, *change, {});
}

QList<SettingsEdit> presetEdits(const Preset &preset)
{
    QList<SettingsEdit> edits{
        SettingsEdit::set("sandbox.enabled", preset.isSandboxed),
        SettingsEdit::set("guard.mode", findSettingKey(u"guard.mode")->choices[static_cast<int>(preset.mode)].name)};
    // A preset that a person has chosen holds wherever the file is used.
    edits << SettingsEdit{SettingsEdit::Action::Reset, "guard.off_needs_undo", {}, true};
    if (preset.isSandboxed) {
        edits << SettingsEdit{SettingsEdit::Action::Set, "sandbox.failIfUnavailable", true, true}
              << SettingsEdit{SettingsEdit::Action::Set, "sandbox.autoAllowBashIfSandboxed", false, true};
    }
    return edits;
}

} // namespace cordon
