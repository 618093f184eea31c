#include "core/editing/saving.h"

#include "core/audit/log.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/editing/last_good.h"
#include "core/settings/keys.h"

namespace cordon {
namespace {

const char *actionName(SettingsEdit::Action action)
{
    switch (action) {
    case SettingsEdit::Action::Set:
        return "set";
    case SettingsEdit::Action::Reset:
        return "reset";
    case SettingsEdit::Action::Add:
        return "add";
    case SettingsEdit::Action::Remove:
        return "remove";
    }
    Q_UNREACHABLE();
}

QList<SettingsRecord::Edited::Edit> recordedEdits(const QList<SettingsEdit> &edits)
{
    QList<SettingsRecord::Edited::Edit> recorded;
    for (const SettingsEdit &edit : edits) {
        const SettingKey *key = findSettingKey(edit.key);
        const Json value = key ? key->toJson(edit.value) : Json(edit.value.toStringList());
        recorded.append({actionName(edit.action), edit.key, dumpJson(value)});
    }
    return recorded;
}

} // namespace

Result<UniqueFd> lockSettings(const Host &host, const QString &file, int waitMilliseconds)
{
    const QString name = "settings-" + sha256(realPath(file).toUtf8()).left(16);
    return lockFile(host.dataFolder + "/locks/" + name, LockMode::Exclusive, waitMilliseconds);
}

Result<> recordAndSave(const Host &host, const QString &file, const SettingsChange &change, const QString &workspace)
{
    const AuditLog log(host, settingsAuditSession, workspace);
    const SettingsRecord::Edited edited{file, recordedEdits(change.edits), change.preset, !change.dangers.isEmpty()};
    if (Result<> recorded = log.append(SettingsRecord{edited}); !recorded)
        return recorded;
    Result<> saved = saveFile(file, change.after);
    if (!saved)
        std::ignore = log.append(SettingsRecord{SettingsRecord::NotSaved{file, saved.error().cause.english()}});
    keepLastGoodSettings(host);
    return saved;
}

} // namespace cordon
