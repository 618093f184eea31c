#include "platform/macos/moved_caches.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/base/text.h"

#include <QFile>
#include <QTemporaryDir>
#include <cstdio>

namespace cordon {
namespace {

Json cacheTable(const char *part)
{
    return memberAt(parseJson(builtInData("macos-caches.json")).valueOr({}), part);
}

QString hostToolFolder(const Host &host, const QString &variable, const QString &fallback)
{
    const QString moved = host.environment.value(variable);
    return moved.startsWith(u'/') ? moved : joinPath(host.home, fallback);
}

// Moving a tool's folder must not lose the user's configuration, or the browsers that a test runner installed.
void linkHostFiles(const Host &host, const QString &folder)
{
    const Json links = cacheTable("links");
    for (const auto &[name, from] : links.items()) {
        const QString link = joinPath(folder, QString::fromStdString(name));
        const QString target = joinPath(hostToolFolder(host, stringAt(from, "variable"), stringAt(from, "default")),
                                        stringAt(from, "path"));
        if (pathExists(target) && makePrivateFolder(parentOf(link)))
            QFile::link(target, link);
    }
}

// Later the folder belongs to the workspace's commands, and Cordon writes there no more: it would follow their links.
Result<> createMovedCaches(const Host &host, const QString &folder)
{
    if (isFolder(folder))
        return {};
    // Filled under another name, so that a parallel first run sees all of it or nothing.
    const QTemporaryDir draft(folder + ".XXXXXX");
    if (draft.isValid())
        linkHostFiles(host, draft.path());
    // Unlike an empty folder, a filled one is never replaced by a later rename.
    if (Result<> made = makePrivateFolder(joinPath(draft.isValid() ? draft.path() : folder, "xdg")); !made)
        return made;
    if (std::rename(QFile::encodeName(draft.path()), QFile::encodeName(folder)) != 0 && !isFolder(folder))
        return systemError(msg("Files", "Cannot create the folder: %1"), folder);
    return {};
}

} // namespace

Result<UniqueFd> moveCachesToLayer(const Host &host, FilePolicy &files, QProcessEnvironment &environment)
{
    if (files.home.layer.folder.isEmpty())
        return UniqueFd();
    Result<UniqueFd> lock = prepareLayer(files.home.layer, {}, {});
    const QString folder = files.home.layer.folder + "/caches";
    if (const Result<> made = lock ? createMovedCaches(host, folder) : lock.error(); !made)
        return made.error();
    files.add({folder, PathEffect::AllowWrite, PathReason::OwnRun});
    const Json variables = cacheTable("variables");
    for (const auto &[name, part] : variables.items())
        environment.insert(QString::fromStdString(name), joinPath(folder, part.get<QString>()));
    // Maven has no variable of its own for this, and splits its options at every blank.
    if (!folder.contains(u' ')) {
        const QString repository = "-Dmaven.repo.local=" + folder + "/maven/repository";
        environment.insert("MAVEN_OPTS", (environment.value("MAVEN_OPTS") + u' ' + repository).trimmed());
    }
    return lock;
}

} // namespace cordon
