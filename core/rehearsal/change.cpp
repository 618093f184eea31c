#include "core/rehearsal/change.h"

#include "core/base/json.h"

#include <algorithm>

namespace cordon {
namespace {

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
    const qsizetype type = FileState::typeNames().indexOf(stringAt(json, "type"));
    if (type < 0)
        return std::nullopt;
    return FileState{static_cast<FileState::Type>(type), static_cast<int>(integerAt(json, "mode")),
                     integerAt(json, "size"), bytesAt(json, "identity")};
}

} // namespace

bool areApplicable(const RehearsedChanges &changes)
{
    return std::ranges::all_of(changes, &Message::isEmpty, &RehearsedChange::obstacle);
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
    return RehearsedChange{{path, *before, *after, obstacle.is_null() ? Message() : Message::fromJson(obstacle)}};
}

} // namespace cordon
