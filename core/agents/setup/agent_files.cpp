#include "core/agents/setup/agent_files.h"

#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/formats/document.h"
#include "core/formats/toml.h"

namespace cordon::agents {

Result<FileChange> readForChange(const QString &file, const Message &purpose)
{
    const auto content = readFileIfPresent(file, maxSettingsBytes);
    if (!content)
        return content.error();
    return FileChange{file, *content, *content, purpose};
}

void setEditedContent(FileChange &change, const QByteArray &edited)
{
    if (edited == change.before.value_or(""))
        return;
    change.after = edited;
    const QByteArray left = edited.simplified().replace(' ', "");
    if ((left.isEmpty() || left == "{}" || left == R"({"version":1})") && linkTarget(change.file).isEmpty())
        change.after.reset();
}

Result<Json> readConfiguration(const QString &file)
{
    const Result<FileChange> read = readForChange(file);
    if (!read)
        return read.error();
    if (file.endsWith(u".toml"))
        return parseToml(read->before.value_or(""), file);
    const Result<JsonDocument> document = JsonDocument::parse(read->before.value_or(""), file);
    if (!document)
        return document.error();
    return document->root.toJson();
}

Result<QStringList> filesEndingIn(const QString &folder, const QString &suffix)
{
    const Result<QList<FolderEntry>> entries = listFolder(folder);
    if (!entries)
        return entries.error();
    QStringList files;
    for (const FolderEntry &entry : *entries) {
        if (entry.name.endsWith(suffix))
            files << joinPath(folder, entry.name);
    }
    files.sort();
    return files;
}

} // namespace cordon::agents
