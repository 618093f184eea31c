#include "core/approval/grant_file.h"

#include "core/approval/coverage.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/session/session.h"
#include "core/settings/settings_file.h"

#include <QSysInfo>

namespace cordon {
namespace {

constexpr int grantsVersion = 1;
constexpr qint64 maxGrantsBytes = 16 << 20;

Grant grantFromJson(const Json &json, AnswerScope scope)
{
    return {.id = stringAt(json, "id"),
            .kind = stringAt(json, "kind") == nameOf(RequestKind::Host) ? RequestKind::Host : RequestKind::Command,
            .scope = scope,
            .rule = stringAt(json, "rule"),
            .exact = stringAt(json, "exact"),
            .sandboxed = boolAt(json, "sandboxed", true),
            .session = stringAt(json, "session"),
            .workspace = stringAt(json, "workspace"),
            .file = stringAt(json, "file"),
            .time = stringAt(json, "time")};
}

Result<QList<Grant>> stillInSettings(const QList<Grant> &grants)
{
    QList<Grant> kept;
    std::map<std::pair<QString, RequestKind>, Result<QStringList>> lists;
    for (const Grant &grant : grants) {
        const auto [list, isNew] = lists.try_emplace({grant.file, grant.kind}, Error());
        if (isNew)
            list->second = rulesInSettings(grant.file, grant.kind);
        if (!list->second)
            return list->second.error();
        if (list->second->contains(grant.rule))
            kept << grant;
    }
    return kept;
}

} // namespace

GrantFile GrantFile::ofSession(const Session &session)
{
    GrantFile file;
    file.m_path = session.grantsFile();
    file.m_isForSession = true;
    file.m_hasEnded = session.isIdle();
    return file;
}

GrantFile GrantFile::ofAlways(const Host &host)
{
    GrantFile file;
    file.m_path = host.dataFolder + "/grants.json";
    return file;
}

Result<QList<Grant>> GrantFile::read() const
{
    const Result<std::optional<QByteArray>> content = readFileIfPresent(m_path, maxGrantsBytes);
    if (!content)
        return content.error();
    if (!*content || m_hasEnded)
        return QList<Grant>();
    const Result<Json> json = parseJson(**content);
    if (!json)
        return Error{json.error().cause, m_path};
    if (integerAt(*json, "v") != grantsVersion)
        return Error{msg("Approval", "Another version of Cordon wrote this file."), m_path};
    if (const QString boot = stringAt(*json, "boot");
        m_isForSession && (boot.isEmpty() || boot != QSysInfo::bootUniqueId()))
        return QList<Grant>();

    QList<Grant> grants;
    for (const Json &grant : memberAt(*json, "grants"))
        grants << grantFromJson(grant, m_isForSession ? AnswerScope::Session : AnswerScope::Always);
    return m_isForSession ? grants : stillInSettings(grants);
}

Result<> GrantFile::update(const std::function<void(QList<Grant> &)> &change) const
{
    const Result<UniqueFd> lock = lockFile(m_path + ".lock", LockMode::Exclusive);
    Result<QList<Grant>> grants = lock ? read() : lock.error();
    if (!grants)
        return grants.error();
    change(*grants);
    Json json{{"v", grantsVersion}, {"grants", Json::array()}};
    if (m_isForSession)
        json["boot"] = QSysInfo::bootUniqueId().toStdString();
    for (const Grant &grant : std::as_const(*grants))
        json["grants"].push_back(toJson(grant));
    const QByteArray bytes = dumpJson(json, 2) + '\n';
    if (bytes.size() > maxGrantsBytes)
        return Error{msg("Approval", "There are too many grants. Revoke some first."), m_path};
    return saveFile(m_path, bytes);
}

Result<QStringList> rulesInSettings(const QString &file, RequestKind kind)
{
    const Result<SettingsFile> settings = SettingsFile::read({Layer::User, file});
    if (!settings)
        return settings.error();
    QStringList rules;
    for (const Assignment &assignment : settings->assignments) {
        if (assignment.key->name != settingKeyFor(kind))
            continue;
        for (const Entry &entry : assignment.entries) {
            if (!entry.isPermissionRule)
                rules << entry.text;
        }
    }
    return rules;
}

} // namespace cordon
