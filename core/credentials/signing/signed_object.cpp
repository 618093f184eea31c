#include "core/credentials/signing/signed_object.h"

#include <QByteArrayList>
#include <algorithm>

namespace cordon {

namespace {

constexpr qsizetype mostShownCharacters = 200;

/// The lines before an object's message, which git requires in a fixed order.
struct ObjectHeader {
    QByteArrayList lines;

    /// Removes the next line and returns its value, if it has this name.
    QByteArray take(const QByteArray &name)
    {
        return lines.value(0).startsWith(name + ' ') ? lines.takeFirst().sliced(name.size() + 1) : QByteArray();
    }

    bool takeObjectName(const QByteArray &name)
    {
        const QByteArray value = take(name);
        return (value.size() == 40 || value.size() == 64) && QByteArray::fromHex(value).toHex() == value;
    }

    /// Empty unless the value is "Name <address> time zone".
    QString takePerson(const QByteArray &name)
    {
        const QByteArray value = take(name);
        const qsizetype end = value.indexOf("> ");
        const QByteArrayList time = value.sliced(end + 1).split(' ');
        const bool isWhole = end > 0 && value.first(end).contains('<') && time.size() == 3 && time[2].size() >= 5;
        return isWhole ? QString::fromUtf8(value.first(end + 1)) : QString();
    }
};

} // namespace

std::optional<SignedObject> SignedObject::parse(const QByteArray &payload)
{
    const qsizetype headerEnd = payload.indexOf("\n\n");
    if (headerEnd < 0 || payload.size() > mostBytes || payload.contains('\0'))
        return std::nullopt;
    ObjectHeader header{payload.first(headerEnd).split('\n')};
    SignedObject object;
    bool isWellFormed = false;
    if (payload.startsWith("tree ")) {
        isWellFormed = header.takeObjectName("tree");
        while (header.lines.value(0).startsWith("parent "))
            isWellFormed = header.takeObjectName("parent") && isWellFormed;
        isWellFormed = isWellFormed && !header.takePerson("author").isEmpty();
        object.person = header.takePerson("committer");
        object.name = QString::fromUtf8(payload.sliced(headerEnd + 2)).section(u'\n', 0, 0);
    } else {
        object.kind = Kind::Tag;
        isWellFormed = header.takeObjectName("object") &&
                       QByteArrayList{"commit", "tree", "blob", "tag"}.contains(header.take("type"));
        object.name = QString::fromUtf8(header.take("tag"));
        object.person = header.takePerson("tagger");
    }
    // Another format could read lines of its own here, as APT does in a signed Release file.
    const bool hasOnlyGitLines = std::ranges::all_of(header.lines, [](const QByteArray &line) {
        return line.startsWith("encoding ") || line.startsWith("mergetag ") || line.startsWith(' ');
    });
    if (!isWellFormed || !hasOnlyGitLines || object.person.isEmpty() || object.person.size() > mostShownCharacters)
        return std::nullopt;
    return object;
}

} // namespace cordon
