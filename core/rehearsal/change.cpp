#include "core/rehearsal/change.h"

#include "core/base/json.h"
#include "core/base/paths.h"

#include <algorithm>

namespace cordon {
namespace {

QStringList fileTypeNames()
{
    return {"absent", "file", "folder", "link", "pipe", "special"};
}

std::string storedBytes(const QByteArray &bytes)
{
    return bytes.toPercentEncoding("/:").toStdString();
}

QByteArray bytesAt(const Json &object, const char *key)
{
    return QByteArray::fromPercentEncoding(stringAt(object, key).toLatin1());
}

Json storedState(const FileState &state)
{
    return {{"type", state.typeName()},
            {"mode", state.mode},
            {"size", state.size},
            {"identity", storedBytes(state.identity)}};
}

std::optional<FileState> stateFromStored(const Json &json)
{
    const qsizetype type = fileTypeNames().indexOf(stringAt(json, "type"));
    if (type < 0)
        return std::nullopt;
    return FileState{static_cast<FileState::Type>(type), static_cast<int>(integerAt(json, "mode")),
                     integerAt(json, "size"), bytesAt(json, "identity")};
}

Message describeState(const FileState &state)
{
    switch (state.type) {
    case FileState::Type::File:
        return msg("Rehearsal", "file, mode %1").arg(state.modeText());
    case FileState::Type::Folder:
        return msg("Rehearsal", "folder, mode %1").arg(state.modeText());
    case FileState::Type::Link:
        return msg("Rehearsal", "link to %1").arg(nameAsText(state.identity));
    case FileState::Type::Pipe:
        return msg("Rehearsal", "named pipe, mode %1").arg(state.modeText());
    case FileState::Type::Special:
        return msg("Rehearsal", "socket or device");
    case FileState::Type::Absent:
        break;
    }
    return {};
}

} // namespace

QString nameAsText(const QByteArray &bytes)
{
    if (bytes.isValidUtf8())
        return QString::fromUtf8(bytes);
    QString text;
    for (const char byte : bytes)
        text += (byte & 0x80) == 0 ? QString(QLatin1Char(byte)) : QString::asprintf("\\x%02x", byte & 0xff);
    return text;
}

bool areApplicable(const RehearsedChanges &changes)
{
    return std::ranges::all_of(changes, &Message::isEmpty, &RehearsedChange::obstacle);
}

QString FileState::typeName() const
{
    return fileTypeNames().at(static_cast<int>(type));
}

bool FileState::operator==(const FileState &other) const
{
    return type == other.type && mode == other.mode && identity == other.identity;
}

QString RehearsedChange::kind() const
{
    return !before.exists() ? "added" : after.exists() ? "changed" : "deleted";
}

Message RehearsedChange::kindTitle() const
{
    if (!before.exists())
        return msg("Rehearsal", "added");
    return after.exists() ? msg("Rehearsal", "changed") : msg("Rehearsal", "deleted");
}

QString RehearsedChange::name(const QString &workspace) const
{
    const QByteArray prefix = joinPath(workspace, {}).toUtf8();
    if (path == workspace.toUtf8())
        return ".";
    return nameAsText(path.startsWith(prefix) ? path.mid(prefix.size()) : path);
}

Message RehearsedChange::detail() const
{
    if (!before.exists() || !after.exists())
        return describeState(before.exists() ? before : after);
    if (describeState(before) == describeState(after))
        return {};
    return Message("Rehearsal", "%1 → %2").arg(describeState(before)).arg(describeState(after));
}

Json RehearsedChange::toStored() const
{
    Json json{{"path", storedBytes(path)}, {"before", storedState(before)}, {"after", storedState(after)}};
    if (!obstacle.isEmpty())
        json["obstacle"] = obstacle.toJson();
    return json;
}

std::optional<RehearsedChange> RehearsedChange::fromStored(const Json &json)
{
    const QByteArray path = bytesAt(json, "path");
    const std::optional<FileState> before = stateFromStored(memberAt(json, "before"));
    const std::optional<FileState> after = stateFromStored(memberAt(json, "after"));
    if (!before || !after || !path.startsWith('/') || (path + '/').contains("/../"))
        return std::nullopt;
    const Json &obstacle = memberAt(json, "obstacle");
    return RehearsedChange{path, *before, *after, obstacle.is_null() ? Message() : Message::fromJson(obstacle)};
}

} // namespace cordon
