#include "core/approval/grant_file.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/session/session.h"
#include "core/settings/settings_file.h"

#include <QSysInfo>
#include <map>

namespace cordon {
namespace {

constexpr int grantsVersion = 1;
constexpr qint64 maxGrantsBytes = 16 << 20;

// Nothing for a kind that this version does not know, or that it does not keep for so long.
std::optional<Grant> grantFromJson(const Json &json, AnswerScope scope)
{
    const QString name = stringAt(json, "kind");
    const bool denies = name.startsWith(denialPrefix);
    const std::optional<QuestionKind> kind = questionKindNamed(name.mid(denies ? denialPrefix.size() : 0));
    if (!kind || (denies ? isKeptInSettings(scope) : !kindTakes(*kind, scope)))
        return std::nullopt;
    return Grant{.id = stringAt(json, "id"),
                 .kind = *kind,
                 .scope = scope,
                 .rule = stringAt(json, "rule"),
                 .exact = stringAt(json, "exact"),
                 .sandboxed = boolAt(json, "sandboxed", true),
                 .session = stringAt(json, "session"),
                 .workspace = stringAt(json, "workspace"),
                 .project = stringAt(json, "project"),
                 .file = stringAt(json, "file"),
                 .time = stringAt(json, "time"),
                 .denies = denies};
}

Result<QList<Grant>> stillInSettings(const QList<Grant> &grants)
{
    QList<Grant> kept;
    std::map<std::pair<QString, QString>, QStringList> lists;
    for (const Grant &grant : grants) {
        const SettingsItem item = traitsOf(grant.kind).lists->allowingItem(grant.rule);
        if (item.key.isEmpty())
            continue;
        const auto [list, isNew] = lists.try_emplace({grant.file, item.key});
        if (isNew) {
            const Result<QStringList> rules = rulesInSettings(grant.file, item.key);
            if (!rules)
                return rules.error();
            list->second = *rules;
        }
        if (list->second.contains(item.text))
            kept << grant;
    }
    return kept;
}

} // namespace

GrantFile::GrantFile(QString path, AnswerScope scope, bool hasEnded)
    : m_path(std::move(path)), m_scope(scope), m_hasEnded(hasEnded)
{
}

GrantFile GrantFile::ofSession(const Session &session)
{
    return {session.grantsFile(), AnswerScope::Session, session.isIdle()};
}

GrantFile GrantFile::ofProjects(const Host &host)
{
    return {projectGrantsFile(host), AnswerScope::Project};
}

GrantFile GrantFile::ofAlways(const Host &host)
{
    return {host.dataFolder + "/grants.json", AnswerScope::Always};
}

Result<Json> GrantFile::readEntries() const
{
    const Result<std::optional<QByteArray>> content = readFileIfPresent(m_path, maxGrantsBytes);
    if (!content)
        return content.error();
    if (!*content || m_hasEnded)
        return Json::array();
    const Result<Json> json = parseJson(**content);
    if (!json)
        return Error{json.error().cause, m_path};
    if (integerAt(*json, "v") != grantsVersion)
        return Error{msg("Approval", "Another version of Cordon wrote this file."), m_path};
    if (const QString boot = stringAt(*json, "boot");
        m_scope == AnswerScope::Session && (boot.isEmpty() || boot != QSysInfo::bootUniqueId()))
        return Json::array();
    if (!memberAt(*json, "grants").is_array())
        return Error{msg("Approval", "This file has no list of grants."), m_path};
    return memberAt(*json, "grants");
}

Result<QList<Grant>> GrantFile::grantsAmong(const Json &entries) const
{
    QList<Grant> grants;
    for (const Json &entry : entries) {
        if (const std::optional<Grant> grant = grantFromJson(entry, m_scope))
            grants << *grant;
    }
    return m_scope == AnswerScope::Always ? stillInSettings(grants) : grants;
}

Result<QList<Grant>> GrantFile::read() const
{
    const Result<Json> entries = readEntries();
    return entries ? grantsAmong(*entries) : entries.error();
}

Result<> GrantFile::update(const std::function<void(QList<Grant> &)> &change) const
{
    const Result<UniqueFd> lock = lockFile(m_path + ".lock", LockMode::Exclusive);
    if (!lock)
        return lock.error();
    const Result<Json> entries = readEntries();
    Result<QList<Grant>> grants = entries ? grantsAmong(*entries) : entries.error();
    if (!grants)
        return grants.error();
    change(*grants);

    Json json{{"v", grantsVersion}, {"grants", Json::array()}};
    if (m_scope == AnswerScope::Session)
        json["boot"] = QSysInfo::bootUniqueId().toStdString();
    for (const Json &entry : *entries) {
        if (!grantFromJson(entry, m_scope))
            json["grants"].push_back(entry);
    }
    for (const Grant &grant : std::as_const(*grants))
        json["grants"].push_back(toJson(grant));
    const QByteArray bytes = dumpJson(json, 2) + '\n';
    if (bytes.size() > maxGrantsBytes)
        return Error{msg("Approval", "There are too many grants. Revoke some first."), m_path};
    return saveFile(m_path, bytes);
}

Result<QStringList> rulesInSettings(const QString &file, const QString &key)
{
    const Result<SettingsFile> settings = SettingsFile::read({Layer::User, file});
    if (!settings)
        return settings.error();
    QStringList rules;
    for (const Assignment &assignment : settings->assignments) {
        if (assignment.key->name != key)
            continue;
        for (const Entry &entry : assignment.entries) {
            if (!entry.isPermissionRule)
                rules << entry.text;
        }
    }
    return rules;
}

} // namespace cordon
