#include "core/formats/document_editor.h"

#include "core/base/json.h"

namespace cordon {
namespace {

bool isBlankByte(char byte)
{
    return byte == ' ' || byte == '\t';
}

bool isLineEndByte(char byte)
{
    return byte == '\n' || byte == '\r';
}

QString pathAbove(const QString &path)
{
    return path.left(std::max<qsizetype>(path.lastIndexOf(u'.'), 0));
}

} // namespace

DocumentEditor::DocumentEditor(JsonDocument document)
    : m_document(std::move(document)), m_lineEnd(m_document.bytes.contains("\r\n") ? "\r\n" : "\n")
{
    if (root().end == 0) {
        const int size = static_cast<int>(m_document.bytes.size());
        const bool endsInComment = m_document.bytes.contains('/') && !m_document.bytes.endsWith('\n');
        apply({{size, size, (endsInComment ? m_lineEnd : QByteArray()) + "{}" + m_lineEnd}});
    } else if (!root().children.empty() && startsLine(root().children.front().start)) {
        m_indentStep = indentAt(root().children.front().start);
    }
}

void DocumentEditor::set(const QString &path, const Json &value)
{
    QList<Splice> replacements;
    for (const JsonNode *node : root().findAll(path))
        replacements << Splice{node->begin, node->end, dumpJson(value)};
    if (!replacements.isEmpty())
        return apply(replacements);
    if (const JsonNode *object = containerAt(pathAbove(path), Json::object()))
        insert(*object, {dumpJson(path.section(u'.', -1)) + ": " + dumpJson(value)});
}

void DocumentEditor::remove(const QString &path)
{
    const QString key = path.section(u'.', -1);
    removeItems(pathAbove(path), [&](const JsonNode &member) { return member.key == key; });
}

void DocumentEditor::append(const QString &path, const Json &items)
{
    const JsonNode *list = containerAt(path, Json::array());
    QByteArrayList elements;
    for (const Json &item : items)
        elements << dumpJson(item);
    if (list && !elements.isEmpty())
        insert(*list, elements);
}

void DocumentEditor::removeItems(const QString &path, const std::function<bool(const JsonNode &)> &matches)
{
    QList<Splice> splices;
    for (const JsonNode *container : root().findAll(path))
        splices << removals(*container, matches);
    apply(splices);
}

Result<QByteArray> DocumentEditor::result() const
{
    if (m_error)
        return *m_error;
    return m_document.bytes;
}

const JsonNode *DocumentEditor::containerAt(const QString &path, const Json &empty)
{
    if (const std::vector<const JsonNode *> found = root().findAll(path); found.empty())
        set(path, empty);
    else if (found.back()->isNull())
        apply({{found.back()->begin, found.back()->end, dumpJson(empty)}});
    return m_error ? nullptr : root().findAll(path).back();
}

void DocumentEditor::apply(QList<Splice> splices)
{
    if (m_error || splices.isEmpty())
        return;
    std::ranges::stable_sort(splices, {}, &Splice::begin);
    QByteArray bytes;
    int copied = 0;
    for (const Splice &splice : splices) {
        bytes += m_document.bytes.sliced(copied, std::max(splice.begin - copied, 0)) + splice.text;
        copied = std::max(copied, splice.end);
    }
    Result<JsonDocument> changed = JsonDocument::parse(bytes + m_document.bytes.sliced(copied), m_document.file);
    if (changed)
        m_document = std::move(*changed);
    else
        m_error = changed.error();
}

void DocumentEditor::insert(const JsonNode &container, const QByteArrayList &elements)
{
    const JsonNode *last = container.children.empty() ? nullptr : &container.children.back();
    if (last && !startsLine(last->start))
        return apply({{last->end, last->end, ", " + elements.join(", ")}});

    // New lines go after any comment that ends the container, so that it stays with what it describes.
    const QByteArray &bytes = m_document.bytes;
    int at = container.end - 1;
    bool closesOnOwnLine = false;
    for (int before = at - 1; isBlankByte(bytes[before]) || isLineEndByte(bytes[before]); --before) {
        if (isLineEndByte(bytes[before])) {
            at = before;
            closesOnOwnLine = true;
        }
    }
    const QByteArray outer = indentAt(container.begin);
    const QByteArray lineStart = m_lineEnd + (last ? indentAt(last->start) : outer + m_indentStep);
    QByteArray text = lineStart + elements.join(',' + lineStart);
    QList<Splice> splices;
    if (last && last->comma >= 0)
        text += ',';
    else if (last)
        splices << Splice{last->end, last->end, ","};
    if (!closesOnOwnLine)
        text += m_lineEnd + outer;
    apply(splices << Splice{at, at, text});
}

QList<DocumentEditor::Splice> DocumentEditor::removals(const JsonNode &container,
                                                       const std::function<bool(const JsonNode &)> &matches) const
{
    QList<Splice> splices;
    const JsonNode *lastKept = nullptr;
    for (const JsonNode &child : container.children) {
        if (!matches(child)) {
            lastKept = &child;
            continue;
        }
        splices << removal(child);
        // Without a trailing comma before the change there is none after it: the file may be strict JSON.
        if (const int comma = child.comma < 0 && lastKept ? lastKept->comma : child.comma; comma >= 0)
            splices << Splice{comma, comma + 1, {}};
    }
    return splices;
}

DocumentEditor::Splice DocumentEditor::removal(const JsonNode &element) const
{
    const QByteArray &bytes = m_document.bytes;
    Splice splice{element.start, element.end, {}};
    while (isBlankByte(bytes[splice.end]) || splice.end == element.comma)
        ++splice.end;
    if (startsLine(element.start) && isLineEndByte(bytes[splice.end])) {
        splice.begin -= static_cast<int>(indentAt(element.start).size());
        splice.end += bytes.mid(splice.end, 2) == "\r\n" ? 2 : 1;
    } else if (element.comma < 0 && !startsLine(element.start)) {
        splice.end = element.end;
        while (isBlankByte(bytes[splice.begin - 1]))
            --splice.begin;
    }
    return splice;
}

QByteArray DocumentEditor::indentAt(int offset) const
{
    const QByteArray &bytes = m_document.bytes;
    int begin = offset;
    while (begin > 0 && !isLineEndByte(bytes[begin - 1]))
        --begin;
    int end = begin;
    while (isBlankByte(bytes[end]))
        ++end;
    return bytes.sliced(begin, end - begin);
}

bool DocumentEditor::startsLine(int offset) const
{
    while (offset > 0 && isBlankByte(m_document.bytes[offset - 1]))
        --offset;
    return offset > 0 && isLineEndByte(m_document.bytes[offset - 1]);
}

} // namespace cordon
