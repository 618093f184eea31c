#include "core/settings/settings_file.h"

#include "core/base/files.h"
#include "core/base/logging.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/settings/permissions.h"
#include "core/settings/readings.h"
#include "core/settings/validation.h"

#include <QSet>

#include <algorithm>

namespace cordon {
namespace {

// An agent's own tools start with a capital, and those of MCP servers with "mcp__".
bool startsWithToolName(const QString &rule)
{
    const QString tool = rule.section(u'(', 0, 0).trimmed();
    const auto isInName = [](QChar c) { return c.unicode() < 128 && (c.isLetterOrNumber() || c == u'_' || c == u'*'); };
    return tool.startsWith(u"mcp__") ||
           (!tool.isEmpty() && !tool.front().isLower() && std::ranges::all_of(tool, isInName));
}

class SettingsReader {
public:
    explicit SettingsReader(SettingsFile &file) : m_file(file) {}

    Result<> read()
    {
        if (Result<> known = checkVersion(); !known)
            return known;
        return section(m_file.document.root, {});
    }

private:
    using Kind = SettingsWarning::Kind;
    using Type = JsonNode::Type;
    static constexpr int maxWarnings = 100;

    [[nodiscard]] Error errorAt(const JsonNode &node, const Message &cause) const
    {
        return m_file.document.errorAt(node.begin, cause);
    }

    [[nodiscard]] bool isCordonsOwn() const
    {
        return m_file.origin.layer == Layer::Project ? parentOf(m_file.origin.file).endsWith(u"/.cordon")
                                                     : m_file.origin.layer != Layer::OtherTool;
    }

    [[nodiscard]] bool hasWarnedEnough() const { return m_file.warnings.size() + m_file.notes.size() >= maxWarnings; }

    void warn(Kind kind, const QString &key, const JsonNode &node, const Message &cause)
    {
        if (!hasWarnedEnough())
            m_file.warnings << SettingsWarning{kind, key, m_file.origin.file, node.line, cause};
    }

    Result<> checkVersion() const
    {
        if (!isCordonsOwn())
            return {};
        for (const JsonNode *node : m_file.document.root.findAll(u"version")) {
            if (node->isNull())
                continue;
            if (node->type != Type::Number || node->text.toDouble() < 1)
                return errorAt(*node, msg("Settings", "version must be a number, such as %1.").arg(settingsVersion));
            if (node->text.toDouble() > settingsVersion) {
                return errorAt(*node, msg("Settings", "This file has format version %1, and this Cordon reads up to "
                                                      "%2. Update Cordon.")
                                          .arg(node->text)
                                          .arg(settingsVersion));
            }
        }
        return {};
    }

    Result<> section(const JsonNode &object, const QString &path)
    {
        if (object.type != Type::Object)
            return errorAt(object, msg("Settings", "%1 must be an object in braces.").arg(path));
        for (const JsonNode &child : object.children) {
            if (Result<> read = member(child, path.isEmpty() ? child.key : path + u'.' + child.key); !read)
                return read;
        }
        return {};
    }

    Result<> member(const JsonNode &node, const QString &path)
    {
        if (node.isNull())
            return {};
        if (node.key.contains(u'.')) {
            unknown(node, path);
            return {};
        }
        if (const SettingKey *key = findSettingKey(path)) {
            const Result<> read = key->isList() ? list(*key, node, path) : scalar(*key, node, path);
            // Another tool may give its own meaning to a key that Cordon does not take from it.
            return m_file.origin.layer == Layer::OtherTool && !key->restricts() ? Result<>() : read;
        }
        if (isSettingsSection(path) || path == u"permissions")
            return section(node, path);
        if (path == u"sandbox.credentials.files")
            return credentialFiles(node, path);
        if (path == u"permissions.allow" || path == u"permissions.ask" || path == u"permissions.deny")
            return permissions(node, path);
        if (path == u"sandbox.type" || path == u"guard.type")
            return fixedWord(node, path, path == u"guard.type" ? "shell" : "native");
        unknown(node, path);
        return {};
    }

    Result<> fixedWord(const JsonNode &node, const QString &path, const QString &word) const
    {
        if (m_file.origin.layer == Layer::OtherTool || (node.type == Type::String && node.text == word))
            return {};
        return errorAt(node, msg("Settings", "%1 can only be \"%2\".").arg(path).arg(word));
    }

    void noteRepeat(const JsonNode &node, const QString &name, const Message &cause)
    {
        if (m_seen.contains(name))
            warn(Kind::Repeated, name, node, cause.arg(name));
        m_seen << name;
    }

    Result<> scalar(const SettingKey &key, const JsonNode &node, const QString &path)
    {
        const Result<QVariant> value = readScalar(key, path, node);
        if (!value)
            return errorAt(node, value.error().cause);
        noteRepeat(node, key.name, msg("Settings", "%1 is set more than once in this file. The last value counts."));
        m_file.assignments.removeIf([&](const Assignment &earlier) { return earlier.key == &key; });
        m_file.assignments << Assignment{&key, path, node.line, *value, {}};
        return {};
    }

    Result<> beginList(const JsonNode &node, const QString &path)
    {
        if (node.type != Type::Array)
            return errorAt(node, msg("Settings", "%1 must be a list in square brackets.").arg(path));
        noteRepeat(node, path, msg("Settings", "%1 appears more than once in this file. Each of the lists counts."));
        return {};
    }

    /// There is one assignment for each key and spelling, however often the file repeats them.
    Assignment &listOf(const SettingKey &key, const QString &spelling, int line)
    {
        for (Assignment &assignment : m_file.assignments) {
            if (assignment.key == &key && assignment.spelling == spelling)
                return assignment;
        }
        return m_file.assignments.emplaceBack(Assignment{&key, spelling, line, {}, {}});
    }

    bool accepts(const SettingKey &key, const JsonNode &node, const QString &text)
    {
        const Message problem = itemProblem(key, text, m_file.origin.layer);
        if (m_file.origin.layer == Layer::OtherTool && !key.restricts())
            return problem.isEmpty();
        const bool isPlainAscii = node.end - node.begin == node.text.size() + 2; // A byte a character, and the quotes.
        if (!problem.isEmpty()) {
            warn(Kind::Invalid, key.name, node, problem);
        } else if (const Message doubt = itemDoubt(key, text); !doubt.isEmpty()) {
            warn(Kind::Invalid, key.name, node, doubt);
        } else if (!isPlainAscii && visible(text) != text) {
            // A no-break space, pasted from a web page, would keep a denial from ever matching.
            warn(Kind::Invalid, key.name, node,
                 msg("Settings", "“%2” in %1 holds an invisible character, so it may not match what you meant.")
                     .arg(key.name)
                     .arg(text));
        }
        return problem.isEmpty();
    }

    /// `entry` is an item that accepts() took.
    Result<> add(Assignment &assignment, const JsonNode &node, const Entry &entry, const Result<QStringList> &readings)
    {
        if (!readings)
            return errorAt(node, readings.error().cause);
        if (entry.text.contains(u'{'))
            m_expansions += readings->size() - readings->count(entry.text);
        if (m_expansions > maxBraceExpansions)
            return errorAt(node, tooManyExpansions(*assignment.key));
        assignment.entries << entry;
        for (const QString &text : *readings)
            assignment.readings << Entry{text, entry.origin, entry.isPermissionRule, entry.fileRule};
        return {};
    }

    // What `cordon connect` writes into an agent's settings is meant for the agent.
    [[nodiscard]] bool isSkipped(const JsonNode &item) const
    {
        return item.isNull() || (m_file.origin.layer == Layer::OtherTool && isRuleForHookedRuns(item.text));
    }

    Result<> listItem(Assignment &assignment, const JsonNode &item)
    {
        if (isSkipped(item))
            return {};
        const SettingKey &key = *assignment.key;
        const Result<QString> text = readItem(key, assignment.spelling, item);
        if (!text)
            return errorAt(item, text.error().cause);
        return accepts(key, item, *text) ? add(assignment, item, {*text, m_file.origin}, readingsOf(key, *text))
                                         : Result<>();
    }

    Result<> list(const SettingKey &key, const JsonNode &node, const QString &path)
    {
        if (Result<> begun = beginList(node, path); !begun)
            return begun;
        Assignment &assignment = listOf(key, path, node.line);
        for (const JsonNode &item : node.children) {
            if (Result<> read = listItem(assignment, item); !read)
                return read;
        }
        return {};
    }

    Result<> permissions(const JsonNode &node, const QString &path)
    {
        if (Result<> begun = beginList(node, path); !begun)
            return begun;
        for (const JsonNode &item : node.children) {
            if (Result<> read = isSkipped(item) ? Result<>() : permission(node, item, path); !read)
                return read;
        }
        return {};
    }

    Result<> permission(const JsonNode &rules, const JsonNode &item, const QString &path)
    {
        if (const Result<QString> text = readTextItem(path, item); !text)
            return errorAt(item, text.error().cause);
        const std::optional<Permission> rule = translatePermission(rules.key, item.text, m_file.origin);
        if (!rule && item.text.trimmed().startsWith(u"Bash(")) {
            warn(Kind::Invalid, path, item,
                 msg("Settings", "%1 holds “%2”, which is not a whole Bash(…) rule.").arg(path).arg(item.text));
        } else if (!rule && rules.key == u"deny" && item.text.contains(u'(') && !item.text.trimmed().endsWith(u')')) {
            warn(Kind::Invalid, path, item,
                 msg("Settings", "%1 holds “%2”, which has no effect without its closing bracket.")
                     .arg(path)
                     .arg(item.text));
        } else if (!rule && rules.key != u"allow" && !startsWithToolName(item.text)) {
            warn(Kind::Invalid, path, item,
                 msg("Settings",
                     "%1 holds “%2”, which names no tool and has no effect. Write it as Bash(…), Read(…) or Edit(…).")
                     .arg(path)
                     .arg(item.text));
        }
        if (!rule || rule->needsImport || !accepts(*rule->key, item, rule->text))
            return {};
        const Entry entry{rule->text, m_file.origin, rule->isCommandRule, rule->fileRule};
        const Result<QStringList> readings = readingsOf(*rule, m_file.origin);
        if (rule->isItem())
            return add(listOf(*rule->key, path, rules.line), item, entry, readings);

        Assignment apart{rule->key};
        if (Result<> added = add(apart, item, entry, readings); !added)
            return added;
        Entries &asked = rule->key->name.endsWith(u"Read") ? m_file.askRead : m_file.askWrite;
        if (!rule->isException) {
            asked << apart.readings;
            return {};
        }
        // An exception opens something, so it counts only as written.
        for (Entry &earlier : rule->asks ? asked : listOf(*rule->key, path, rules.line).readings) {
            if (hasRelativePath(earlier.fileRule))
                earlier.exceptions << rule->text;
        }
        return {};
    }

    /// Cordon cannot mask a credential as Claude Code does, so it hides the file in either mode.
    Result<> credentialFiles(const JsonNode &node, const QString &path)
    {
        if (Result<> begun = beginList(node, path); !begun)
            return begun;
        const SettingKey &denyRead = *findSettingKey(u"sandbox.filesystem.denyRead");
        for (const JsonNode &file : node.children) {
            for (const JsonNode *item : file.findAll(u"path")) {
                if (Result<> read = listItem(listOf(denyRead, path, node.line), *item); !read)
                    return read;
            }
        }
        return {};
    }

    void unknown(const JsonNode &node, const QString &path)
    {
        const bool isInOurSection = isSettingsSection(path.section(u'.', 0, 0));
        const bool isAnnotation = node.key.startsWith(u'$') || node.key.startsWith(u"//") || path == u"version";
        if (hasWarnedEnough() || isAnnotation || (!isInOurSection && (!isCordonsOwn() || path != node.key)))
            return;
        static const QStringList foreignKeys = builtInList("foreign-settings.txt");
        if (foreignKeys.contains(path)) {
            if (isInOurSection) {
                const Message cause = msg("Settings", "%1 is another tool's setting, which Cordon lacks.").arg(path);
                (isCordonsOwn() ? m_file.warnings : m_file.notes)
                    << SettingsWarning{Kind::Unknown, path, m_file.origin.file, node.line, cause};
            }
            return;
        }
        if (path == u"preset") {
            warn(Kind::Unknown, path, node,
                 msg("Settings", "A preset is not stored. Use “cordon config preset NAME”."));
            return;
        }
        const QString nearest = nearestSettingName(path);
        if (nearest == path) {
            warn(Kind::Unknown, path, node,
                 msg("Settings", "%1 has no effect as one key. Nest its parts as objects.").arg(path));
        } else if (!nearest.isEmpty()) {
            warn(Kind::Unknown, path, node,
                 msg("Settings", "%1 is not a setting. Did you mean %2?").arg(path).arg(nearest));
        } else if (isInOurSection) {
            warn(Kind::Unknown, path, node, msg("Settings", "%1 is not a setting.").arg(path));
        }
    }

    SettingsFile &m_file;
    QSet<QString> m_seen;
    qsizetype m_expansions = 0;
};

} // namespace

Result<SettingsFile> SettingsFile::parse(const QByteArray &bytes, const Origin &origin)
{
    Result<JsonDocument> document = JsonDocument::parse(bytes, origin.file);
    return document ? fromDocument(std::move(*document), origin.layer) : document.error();
}

Result<SettingsFile> SettingsFile::read(const Origin &origin)
{
    Result<JsonDocument> document = readSettingsDocument(origin);
    return document ? fromDocument(std::move(*document), origin.layer) : document.error();
}

Result<SettingsFile> SettingsFile::fromDocument(JsonDocument document, Layer layer)
{
    SettingsFile file{{layer, document.file}, std::move(document)};
    if (const Result<> read = SettingsReader(file).read(); !read)
        return read.error();
    return file;
}

bool SettingsFile::contradicts(const SettingKey &key, const QVariant &value) const
{
    return std::ranges::any_of(assignments, [&](const Assignment &assignment) {
        return assignment.key == &key && !key.isList() && assignment.scalar != value;
    });
}

Result<JsonDocument> readSettingsDocument(const Origin &origin)
{
    const Result<std::optional<QByteArray>> bytes = readFileIfPresent(origin.file, maxSettingsBytes);
    if (!bytes)
        return bytes.error();
    if (!*bytes && origin.layer == Layer::Flag)
        return Error{msg("Settings", "There is no such settings file."), origin.file};
    return JsonDocument::parse(bytes->value_or(QByteArray()), origin.file);
}

Result<std::vector<SettingsFile>> readSettingsFiles(const Host &host, const QString &workspace, const QString &flagFile)
{
    std::vector<SettingsFile> files;
    for (const Origin &origin : settingsLocations(host, workspace, flagFile)) {
        if (origin.layer == Layer::Project && !isFolder(parentOf(origin.file)))
            continue;
        Result<SettingsFile> file = SettingsFile::read(origin);
        if (!file)
            return file.error();
        if (file->document.bytes.isEmpty())
            continue;
        qCDebug(logSettings) << "Read" << origin.file << "as layer" << layerName(origin.layer) << "with"
                             << file->assignments.size() << "values and" << file->warnings.size() << "warnings";
        files.push_back(std::move(*file));
    }
    return files;
}

} // namespace cordon
