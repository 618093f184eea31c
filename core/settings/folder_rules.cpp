#include "core/settings/folder_rules.h"

#include "core/base/paths.h"

#include <set>

namespace cordon {
namespace {

void anchorAt(const QString &folder, Entries &entries)
{
    const auto anchor = [&](QString &text) {
        if (!text.startsWith(u'/') && !isWithin(text, u"~") && !isWithin(text, u"$HOME") && !isWithin(text, u"${HOME}"))
            text = joinPath(folder, text.startsWith(u"./") ? text.sliced(2) : text);
    };
    for (Entry &entry : entries) {
        anchor(entry.text);
        std::ranges::for_each(entry.exceptions, anchor);
    }
}

void keepRulesOnly(SettingsFile &file, const QString &folder)
{
    file.assignments.removeIf([](const Assignment &assignment) { return !assignment.key->restricts(); });
    for (Assignment &assignment : file.assignments) {
        if (assignment.key->kind == TextKind::Path)
            anchorAt(folder, assignment.readings);
    }
    anchorAt(folder, file.askRead);
    anchorAt(folder, file.askWrite);
}

} // namespace

Result<std::vector<SettingsFile>> readFolderRules(const Host &host, const QString &workspace,
                                                  const QStringList &folders)
{
    std::set<QString> between;
    for (QString folder : folders) {
        for (; isWithin(folder, workspace) && folder != workspace; folder = parentOf(folder))
            between.insert(folder);
    }
    std::vector<SettingsFile> files;
    for (const QString &folder : between) {
        for (const QString &path : folder == host.home ? QStringList() : projectSettingsFiles(folder)) {
            if (!isFolder(parentOf(path)))
                continue;
            Result<SettingsFile> file = SettingsFile::read({Layer::Project, path});
            if (!file)
                return file.error();
            keepRulesOnly(*file, "./" + folder.mid(joinPath(workspace, {}).size()));
            files.push_back(std::move(*file));
        }
    }
    return files;
}

} // namespace cordon
