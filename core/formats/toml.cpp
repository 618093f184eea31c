#include "core/formats/toml.h"

#include "core/base/json.h"
#include "core/formats/toml_library.h"

#include <algorithm>

namespace cordon {
namespace {

// The library recurses once for each part of a dotted key, and has no limit of its own for them.
constexpr qsizetype maxDotsInLine = 1000;

bool isDeeperThan(const toml::node &node, int levels)
{
    if (levels < 0)
        return true;
    if (const toml::table *table = node.as_table())
        return std::any_of(table->begin(), table->end(),
                           [&](const auto &member) { return isDeeperThan(member.second, levels - 1); });
    const toml::array *array = node.as_array();
    return array && std::any_of(array->begin(), array->end(),
                                [&](const toml::node &item) { return isDeeperThan(item, levels - 1); });
}

Json jsonOf(const toml::node &node)
{
    Json json;
    if (const toml::table *table = node.as_table()) {
        json = Json::object();
        for (const auto &[key, value] : *table)
            json[std::string(key.str())] = jsonOf(value);
    } else if (const toml::array *array = node.as_array()) {
        json = Json::array();
        for (const toml::node &item : *array)
            json.push_back(jsonOf(item));
    } else if (node.is_string()) {
        json = node.as_string()->get();
    } else if (node.is_boolean()) {
        json = node.as_boolean()->get();
    } else if (node.is_integer()) {
        json = node.as_integer()->get();
    } else if (node.is_floating_point() && std::isfinite(node.as_floating_point()->get())) {
        json = node.as_floating_point()->get();
    }
    return json;
}

QByteArray headerOf(const QStringList &path)
{
    const auto isBare = [](QChar c) { return c == u'_' || (c.unicode() < 128 && c.isLetterOrNumber()); };
    QByteArrayList keys;
    for (const QString &key : path)
        keys << (std::ranges::all_of(key, isBare) ? key.toUtf8() : tomlString(key));
    return '[' + keys.join('.') + ']';
}

bool startsTable(const QByteArray &line)
{
    return line.trimmed().startsWith('[');
}

} // namespace

Result<Json> parseToml(const QByteArray &text, const QString &file)
{
    int number = 0;
    for (const QByteArray &line : text.split('\n')) {
        ++number;
        const QByteArray key = startsTable(line) || line.contains('{') ? line : line.left(line.indexOf('='));
        if (key.count('.') > maxDotsInLine)
            return Error{msg("Agents", "This key is nested too deeply."), file, number, 1};
    }
    const toml::parse_result parsed = toml::parse(std::string_view(text.constData(), text.size()));
    if (parsed && isDeeperThan(parsed.table(), maxJsonDepth))
        return Error{msg("Agents", "This key is nested too deeply."), file};
    if (parsed)
        return jsonOf(parsed.table());
    const toml::source_position place = parsed.error().source().begin;
    const QString cause = QString::fromStdString(std::string(parsed.error().description()));
    return Error{msg("Agents", "This is not valid TOML: %1").arg(cause), file, int(place.line), int(place.column)};
}

QByteArray tomlString(const QString &text)
{
    return dumpJson(text);
}

TomlEditor::TomlEditor(const QByteArray &text)
    : m_lines(text.split('\n')), m_lineEnd(text.contains("\r\n") ? "\r\n" : "\n")
{
    for (qsizetype index = 0; index + 1 < m_lines.size(); ++index)
        m_lines[index] += '\n';
    m_lines.removeAll(QByteArray());
}

void TomlEditor::addToTable(const QStringList &path, const QByteArrayList &lines)
{
    qsizetype at = findHeader(path);
    if (at < 0)
        return append(QByteArrayList{headerOf(path)} + lines);
    if (!m_lines[at].endsWith('\n'))
        m_lines[at] += m_lineEnd;
    for (const QByteArray &line : lines)
        m_lines.insert(++at, line + m_lineEnd);
}

void TomlEditor::removeTable(const QStringList &path)
{
    const qsizetype header = findHeader(path);
    if (header < 0)
        return;
    // Comments after its last value belong to what follows.
    qsizetype last = header;
    for (qsizetype index = header + 1; index < m_lines.size() && !startsTable(m_lines[index]); ++index) {
        if (const QByteArray line = m_lines[index].trimmed(); !line.isEmpty() && !line.startsWith('#'))
            last = index;
    }
    removeLines(header, last - header + 1);
}

void TomlEditor::renameTable(const QStringList &from, const QStringList &to)
{
    if (const qsizetype header = findHeader(from); header >= 0)
        m_lines[header] = headerOf(to) + m_lineEnd;
}

void TomlEditor::append(const QByteArrayList &lines)
{
    if (!m_lines.isEmpty() && !m_lines.last().endsWith('\n'))
        m_lines.last() += m_lineEnd;
    if (!m_lines.isEmpty())
        m_lines << m_lineEnd;
    for (const QByteArray &line : lines)
        m_lines << line + m_lineEnd;
}

void TomlEditor::removeMarked(const QByteArray &mark)
{
    for (qsizetype index = m_lines.size() - 1; index >= 0; --index) {
        if (index < m_lines.size() && m_lines[index].trimmed().endsWith(mark))
            removeLines(index, 1);
    }
}

qsizetype TomlEditor::findHeader(const QStringList &path) const
{
    const Result<Json> wanted = parseToml(headerOf(path), {});
    const auto found = std::ranges::find_if(m_lines, [&](const QByteArray &line) {
        if (!wanted || !startsTable(line))
            return false;
        const Result<Json> header = parseToml(line, {});
        return header && *header == *wanted;
    });
    return found == m_lines.end() ? -1 : found - m_lines.begin();
}

void TomlEditor::removeLines(qsizetype first, qsizetype count)
{
    const bool tookItsGap = startsTable(m_lines[first]) && first > 0 && m_lines[first - 1].trimmed().isEmpty();
    m_lines.remove(first - (tookItsGap ? 1 : 0), count + (tookItsGap ? 1 : 0));
    if (first == 0 && !m_lines.isEmpty() && m_lines.first().trimmed().isEmpty())
        m_lines.removeFirst();
}

} // namespace cordon
