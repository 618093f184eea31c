#include "core/settings/settings_file.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/settings/permissions.h"
#include "core/settings/validation.h"

#include <QSet>

namespace cordon {
namespace {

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
        if (node.key.contains(u'.')) {
            unknown(node, path);
            return {};
        }
        if (const SettingKey *key = findSettingKey(path)) {
            const Result<> read = key->isList() ? list(*key, node, path) : scalar(*key, node, path);
            // Another tool may give its own meaning to a key that Cordon does not take from it.
            return m_file.origin.layer == Layer::OtherTool && !isTakenFromOtherTools(*key) ? Result<>() : read;
        }
        if (isSettingsSection(path) || path == u"permissions" || path == u"sandbox.credentials")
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

    /// One for each key and spelling, however often the file repeats them.
    Entries &entriesOf(const SettingKey &key, const QString &spelling, int line)
    {
        for (Assignment &assignment : m_file.assignments) {
            if (assignment.key == &key && assignment.spelling == spelling)
                return assignment.entries;
        }
        return m_file.assignments.emplaceBack(Assignment{&key, spelling, line, {}, {}}).entries;
    }

    bool accepts(const SettingKey &key, const JsonNode &node, const QString &text)
    {
        const Message problem = itemProblem(key, text, m_file.origin.layer);
        if (m_file.origin.layer == Layer::OtherTool && !isTakenFromOtherTools(key))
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

    Result<> list(const SettingKey &key, const JsonNode &node, const QString &path)
    {
        if (Result<> begun = beginList(node, path); !begun)
            return begun;
        Entries &entries = entriesOf(key, path, node.line);
        for (const JsonNode &item : node.children) {
            const Result<QString> text = readItem(key, path, item);
            if (!text)
                return errorAt(item, text.error().cause);
            if (accepts(key, item, *text))
                entries << Entry{*text, m_file.origin};
        }
        return {};
    }

    Result<> permissions(const JsonNode &node, const QString &path)
    {
        if (Result<> begun = beginList(node, path); !begun)
            return begun;
        for (const JsonNode &item : node.children) {
            if (const Result<QString> text = readTextItem(path, item); !text)
                return errorAt(item, text.error().cause);
            const std::optional<Permission> rule = translatePermission(node.key, item.text, m_file.origin);
            if (rule && !rule->needsImport && accepts(*rule->key, item, rule->text))
                entriesOf(*rule->key, path, node.line) << Entry{rule->text, m_file.origin, rule->isCommandRule};
            if (!rule && item.text.startsWith(u"Bash(")) {
                warn(Kind::Invalid, path, item,
                     msg("Settings", "%1 holds “%2”, which is not a whole Bash(…) rule.").arg(path).arg(item.text));
            }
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
                const Result<QString> text = readTextItem(path, *item);
                if (!text)
                    return errorAt(*item, text.error().cause);
                if (accepts(denyRead, *item, *text))
                    entriesOf(denyRead, path, node.line) << Entry{*text, m_file.origin};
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
};

QList<Origin> settingsLocations(const Host &host, const QString &workspace, const QString &flagFile)
{
    QList<Origin> locations{{Layer::User, host.userSettingsFile()}};
    const QStringList toolFolders = otherToolFolders(host);
    for (const QString &folder : toolFolders)
        locations << Origin{Layer::OtherTool, folder + "/settings.json"};
    for (const QString &name : workspace.isEmpty() ? QStringList() : projectSettingsFolders()) {
        const QString folder = joinPath(workspace, name);
        if (toolFolders.contains(folder) || !isFolder(folder))
            continue;
        locations << Origin{Layer::Project, folder + "/settings.json"}
                  << Origin{Layer::Project, folder + "/settings.local.json"};
    }
    if (!flagFile.isEmpty())
        locations << Origin{Layer::Flag, flagFile};
    return locations << Origin{Layer::Managed, host.managedSettingsFile};
}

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
    SettingsFile file{{layer, document.file}, std::move(document), {}, {}, {}};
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

QStringList otherToolFolders(const Host &host)
{
    QStringList folders{joinPath(host.home, ".claude"), joinPath(host.home, ".cusp"), joinPath(host.home, ".clarvis")};
    const QString moved = host.environment.value("CLAUDE_CONFIG_DIR");
    if (moved.startsWith(u'/') && !folders.contains(realPath(moved)))
        folders << realPath(moved);
    return folders;
}

bool isTakenFromOtherTools(const SettingKey &key)
{
    return key.project == ProjectRule::Tighten && key.isList() && !key.intersects();
}

QStringList projectSettingsFolders()
{
    return {".claude", ".cusp", ".clarvis", ".cordon"};
}

Result<std::vector<SettingsFile>> readSettingsFiles(const Host &host, const QString &workspace, const QString &flagFile)
{
    std::vector<SettingsFile> files;
    for (const Origin &origin : settingsLocations(host, workspace, flagFile)) {
        Result<SettingsFile> file = SettingsFile::read(origin);
        if (!file)
            return file.error();
        if (!file->document.bytes.isEmpty())
            files.push_back(std::move(*file));
    }
    return files;
}

} // namespace cordon
