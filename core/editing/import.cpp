#include "core/editing/import.h"

#include "core/base/paths.h"
#include "core/settings/permissions.h"
#include "core/settings/settings_file.h"
#include "core/settings/validation.h"

namespace cordon {
namespace {

/// srt's file is what Claude Code keeps under "sandbox".
JsonDocument withSandboxSection(JsonDocument document)
{
    const auto has = [&](QStringView key) {
        return !std::ranges::all_of(document.root.findAll(key), &JsonNode::isNull);
    };
    if (!has(u"sandbox") && !has(u"guard") && !has(u"permissions") && (has(u"network") || has(u"filesystem"))) {
        JsonNode sandbox = std::exchange(document.root, {});
        sandbox.key = "sandbox";
        document.root.children.push_back(std::move(sandbox));
    }
    return document;
}

class ImportPlanner {
public:
    ImportPlanner(const SettingsFile &source, const SettingsFile &managed) : m_source(source), m_managed(managed) {}

    SettingsImport plan(const Origin &rulesOrigin)
    {
        m_import.skipped = m_source.warnings;
        for (const Assignment &assignment : m_source.assignments) {
            if (!assignment.spelling.startsWith(u"permissions."))
                setting(assignment);
        }
        for (const JsonNode &member : m_source.document.root.children) {
            if (member.key == u"permissions")
                permissions(member, rulesOrigin);
            else if (!isSettingsSection(member.key) && member.key != u"version" && !member.key.startsWith(u'$'))
                lacks(member.key, member);
        }
        for (const auto &[key, items] : m_additions.asKeyValueRange())
            m_import.edits << SettingsEdit::add(key, items);
        return m_import;
    }

private:
    void skip(const QString &key, int line, const Message &cause)
    {
        m_import.skipped << SettingsWarning{SettingsWarning::Kind::Ignored, key, m_source.origin.file, line, cause};
    }

    void lacks(const QString &key, const JsonNode &node)
    {
        if (!node.isNull() &&
            std::ranges::find(m_source.warnings, key, &SettingsWarning::key) == m_source.warnings.end())
            skip(key, node.line, msg("Settings", "%1 is another tool's setting, which Cordon lacks.").arg(key));
    }

    void add(const SettingKey &key, const QString &text, int line)
    {
        if (isRuleForHookedRuns(text))
            return;
        if (const Message problem = newItemProblem(key, text, Layer::User); problem.isEmpty())
            m_additions[key.name] << text;
        else
            skip(key.name, line, problem);
    }

    void setting(const Assignment &assignment)
    {
        const SettingKey &key = *assignment.key;
        if (key.isManagedOnly || m_managed.contradicts(key, assignment.scalar)) {
            skip(key.name, assignment.line, msg("Settings", "%1 is up to the managed settings.").arg(key.name));
        } else if (key.intersects()) {
            m_import.edits << SettingsEdit::set(key.name, entryTexts(assignment.entries));
        } else if (key.isList()) {
            for (const Entry &entry : assignment.entries)
                add(key, entry.text, assignment.line);
        } else {
            m_import.edits << SettingsEdit::set(key.name, assignment.scalar);
        }
    }

    void permissions(const JsonNode &section, const Origin &origin)
    {
        for (const JsonNode &list : section.children) {
            const QString path = "permissions." + list.key;
            if (list.key == u"additionalDirectories") {
                for (const JsonNode &folder : list.children)
                    additionalFolder(path, folder);
            } else if (list.key == u"allow" || list.key == u"ask" || list.key == u"deny") {
                for (const JsonNode &item : list.children)
                    permission(list.key, item, origin);
            } else {
                lacks(path, list);
            }
        }
    }

    void additionalFolder(const QString &path, const JsonNode &item)
    {
        if (const Result<QString> folder = readTextItem(path, item))
            add(*findSettingKey(u"sandbox.filesystem.allowWrite"), *folder, item.line);
        else if (!item.isNull())
            skip(path, item.line, folder.error().cause);
    }

    void permission(const QString &list, const JsonNode &item, const Origin &origin)
    {
        if (item.isNull() || isRuleForHookedRuns(item.text))
            return;
        const QString path = "permissions." + list;
        const std::optional<Permission> rule = translatePermission(list, item.text, origin);
        if (!rule) {
            skip(path, item.line, msg("Settings", "Cordon has no rule like “%2” of %1.").arg(path).arg(item.text));
        } else if (rule->isCommandRule) {
            m_additions[path] << item.text; // As a plain rule it would match more than it did.
        } else if (!rule->fileRule.isEmpty()) {
            if (const Result<QStringList> rules = portableFileRules(*rule, origin))
                m_additions[path] << *rules;
            else
                skip(path, item.line, rules.error().cause);
        } else if (!rule->writtenPath.startsWith(u'{')) {
            add(*rule->key, rule->text, item.line);
        } else if (const Result<QStringList> paths = readingsOf(*rule, origin)) {
            // A slash at the start of a name would mean something else in a plain list, so each is written out.
            for (const QString &text : *paths)
                add(*rule->key, text, item.line);
        } else {
            skip(path, item.line, paths.error().cause);
        }
    }

    const SettingsFile &m_source;
    const SettingsFile &m_managed;
    QMap<QString, QStringList> m_additions;
    SettingsImport m_import;
};

} // namespace

Result<SettingsImport> planImport(const Host &host, const QString &file)
{
    const Origin origin{Layer::Flag, file};
    const Result<JsonDocument> document = readSettingsDocument(origin);
    if (!document)
        return document.error();
    const Result<SettingsFile> source = SettingsFile::fromDocument(withSandboxSection(*document), origin.layer);
    const Result<SettingsFile> managed = SettingsFile::read({Layer::Managed, host.managedSettingsFile});
    if (!source || !managed)
        return (source ? managed : source).error();
    const QString folder = realPath(parentOf(file));
    const bool isToolsOwn = otherToolFolders(host).contains(folder);
    return ImportPlanner(*source, *managed)
        .plan({isToolsOwn ? Layer::OtherTool : Layer::Project, joinPath(folder, fileNameOf(file))});
}

} // namespace cordon
