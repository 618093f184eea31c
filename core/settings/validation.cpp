#include "core/settings/validation.h"

#include "core/base/paths.h"
#include "core/settings/credential_rules.h"
#include "core/settings/host_rules.h"
#include "core/settings/readings.h"

#include <cmath>
#include <numeric>

namespace cordon {
namespace {

bool isAbsoluteSetting(const QString &path)
{
    return path.startsWith(u'/') || isWithin(path, u"~") || isWithin(path, u"$HOME") || isWithin(path, u"${HOME}");
}

std::optional<int> integerIn(const SettingKey &key, const JsonNode &node)
{
    const double number = node.text.toDouble();
    if (node.type != JsonNode::Type::Number || number < key.minimum || number > key.maximum ||
        number != std::floor(number))
        return std::nullopt;
    return static_cast<int>(number);
}

Result<QVariant> readText(const SettingKey &key, const JsonNode &node)
{
    if (node.type != JsonNode::Type::String)
        return Error{msg("Settings", "%1 must be text in double quotes.").arg(key.name)};
    if (node.text.isEmpty())
        return node.text;
    // The value is never repeated: someone may have pasted a key here.
    if (key.kind == TextKind::Variable && !isVariableName(node.text))
        return Error{msg("Settings", "%1 must be the name of a variable, never the key itself.").arg(key.name)};
    if (key.kind == TextKind::Program && !isAbsoluteSetting(node.text))
        return Error{msg("Settings", "%1 must be an absolute path.").arg(key.name)};
    if (key.kind == TextKind::Url && !node.text.startsWith(u"http://", Qt::CaseInsensitive) &&
        !node.text.startsWith(u"https://", Qt::CaseInsensitive))
        return Error{msg("Settings", "%1 must start with http:// or https://.").arg(key.name)};
    return node.text;
}

/// The number of insertions, deletions and replacements between two names, ignoring case.
qsizetype nameDistance(const QString &left, const QString &right)
{
    std::vector<qsizetype> row(right.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : left) {
        qsizetype diagonal = row[0]++;
        for (qsizetype i = 1; i <= right.size(); ++i) {
            const qsizetype replaced = diagonal + (letter.toLower() == right[i - 1].toLower() ? 0 : 1);
            diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

bool isVariableName(const QString &text)
{
    const auto isWordCharacter = [](QChar c) { return c.unicode() < 128 && (c.isLetterOrNumber() || c == u'_'); };
    return !text.isEmpty() && !text[0].isDigit() && std::ranges::all_of(text, isWordCharacter);
}

bool isSetByCordon(const QString &variable)
{
    return QStringList{"PATH", "HOME", "TMPDIR", "TEMP", "TMP"}.contains(variable);
}

Result<QVariant> readScalar(const SettingKey &key, const QString &spelling, const JsonNode &node)
{
    const bool isWordAlias = spelling != key.name && !key.alias.words.isEmpty();
    if (isWordAlias || key.type() == KeyType::Choice) {
        const QStringList words = isWordAlias ? key.alias.words : key.choiceNames();
        if (node.type != JsonNode::Type::String || !words.contains(node.text))
            return Error{msg("Settings", "%1 must be one of: %2.").arg(spelling).arg('"' + words.join("\", \"") + '"')};
        return isWordAlias ? QVariant(node.text == words.last()) : QVariant(node.text);
    }
    if (key.type() == KeyType::Bool) {
        if (node.type != JsonNode::Type::Bool)
            return Error{msg("Settings", "%1 must be true or false, without quotes.").arg(spelling)};
        return node.text == u"true";
    }
    if (key.type() == KeyType::Text)
        return readText(key, node);
    if (const std::optional<int> number = integerIn(key, node))
        return *number;
    return Error{
        msg("Settings", "%1 must be a whole number from %2 to %3.").arg(spelling).arg(key.minimum).arg(key.maximum)};
}

Result<QString> readItem(const SettingKey &key, const QString &spelling, const JsonNode &node)
{
    if (key.maximum > 0) {
        if (const std::optional<int> port = integerIn(key, node))
            return QString::number(*port);
        return Error{msg("Settings", "Each item of %1 must be a whole number from %2 to %3.")
                         .arg(spelling)
                         .arg(key.minimum)
                         .arg(key.maximum)};
    }
    return readTextItem(spelling, node);
}

Result<QString> readTextItem(const QString &spelling, const JsonNode &node)
{
    if (node.type != JsonNode::Type::String)
        return Error{msg("Settings", "Each item of %1 must be text in double quotes.").arg(spelling)};
    if (node.text.contains(QChar(0)))
        return Error{msg("Settings", "An item of %1 holds a NUL character.").arg(spelling)};
    return node.text;
}

Message itemProblem(const SettingKey &key, const QString &text, Layer layer)
{
    if (QStringView(text).trimmed().isEmpty())
        return msg("Settings", "%1 does not take an empty item.").arg(key.name);
    if (key.kind == TextKind::Variable && !isVariableName(text))
        return msg("Settings", "%1 takes only the names of variables, without values or patterns.").arg(key.name);
    if (key.kind == TextKind::Variable && isSetByCordon(text))
        return msg("Settings", "%1 refuses %2, which Cordon sets itself.").arg(key.name).arg(text);
    // These two never repeat the item: someone may have pasted a token, or a URL with a password.
    if (key.kind == TextKind::CredentialScope && !CredentialScope::parse(text))
        return msg("Settings", "%1 takes only HOST[:PORT][/PATH], without a scheme or a wildcard.").arg(key.name);
    if (key.kind == TextKind::CredentialVariable && !CredentialVariable::parse(text))
        return msg("Settings", "%1 takes only NAME=HOST[:PORT], never the value itself.").arg(key.name);
    if (key.kind == TextKind::Toolchain && !key.choiceNames().contains(text)) {
        return msg("Settings", "%1 does not know “%2”. The toolchains are: %3.")
            .arg(key.name)
            .arg(text)
            .arg(key.choiceNames().join(", "));
    }
    if (key.kind == TextKind::Plain && !key.choices.isEmpty() && !key.choiceNames().contains(text))
        return msg("Settings", "%1 does not know “%2”. It takes: %3.")
            .arg(key.name)
            .arg(text)
            .arg(key.choiceNames().join(", "));
    if (key.kind == TextKind::Path && layer == Layer::User && key.name == u"sandbox.toolchains.extra_paths" &&
        !isAbsoluteSetting(text))
        return msg("Settings", "In your own settings %1 takes only absolute paths, not “%2”.").arg(key.name).arg(text);
    return {};
}

Message itemDoubt(const SettingKey &key, const QString &text)
{
    if (key.kind == TextKind::Rule && text.startsWith(u"Bash(") && text.endsWith(u')')) {
        return msg("Settings", "“%2” in %1 matches no command. Write only what is inside the brackets.")
            .arg(key.name)
            .arg(text);
    }
    if (key.kind == TextKind::Path && key.restricts() && hasStraySpace(text) && !text.contains(u'{')) {
        return msg("Settings", "“%2” in %1 has a stray space. The path is denied both with and without it.")
            .arg(key.name)
            .arg(text);
    }
    if (key.kind == TextKind::Path && !key.restricts() && (hasStraySpace(text) || hasBraceList(text))) {
        return msg("Settings", "“%2” in %1 counts only as written, with its spaces and braces.")
            .arg(key.name)
            .arg(text);
    }
    if (key.kind == TextKind::Path && (text.startsWith(u'$') || text.startsWith(u'~')) && !isAbsoluteSetting(text)) {
        return msg("Settings", "“%2” in %1 is taken as a name in the workspace. Only ~ and $HOME are expanded.")
            .arg(key.name)
            .arg(text);
    }
    return {};
}

Message newItemProblem(const SettingKey &key, const QString &text, Layer layer)
{
    if (key.kind != TextKind::Host)
        return itemProblem(key, text, layer);
    const Result<QStringList> hosts = readingsOf(key, text);
    if (!hosts)
        return hosts.error().cause;
    for (const QString &host : *hosts) {
        if (const Result<HostRule> rule = HostRule::parse({host}); !rule)
            return rule.error().cause;
    }
    return {};
}

QString nearestSettingName(const QString &name)
{
    const QString wanted = name.left(80);
    const QString leaf = wanted.section(u'.', -1);
    const QString section = wanted.section(u'.', 0, -2);
    // A slip of the finger in the right section beats the right word in another section.
    qsizetype best = 2 * std::max<qsizetype>(2, leaf.size() / 2) + 2;
    QString nearest;
    for (const SettingKey &key : settingKeys()) {
        for (QString known : key.spellings()) {
            for (; !known.isEmpty(); known = known.contains(u'.') ? known.section(u'.', 0, -2) : QString()) {
                const bool isSibling = known.section(u'.', 0, -2) == section;
                const qsizetype score = 2 * nameDistance(leaf, known.section(u'.', -1)) + (isSibling ? 0 : 3);
                if (known == wanted)
                    return known;
                if (score < best) {
                    best = score;
                    nearest = known;
                }
            }
        }
    }
    return nearest;
}

bool isSettingsSection(QStringView name)
{
    return std::ranges::any_of(settingKeys(), [&](const SettingKey &key) {
        return key.name.size() > name.size() && key.name[name.size()] == u'.' && key.name.startsWith(name);
    });
}

} // namespace cordon
