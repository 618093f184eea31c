#include "core/sandbox/package_caches.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/sandbox/file_policy.h"

#include <QDir>
#include <QTemporaryDir>
#include <cstdio>

namespace cordon {
namespace {

Json cacheTable(const char *part)
{
    return memberAt(parseJson(builtInData("package-caches.json")).valueOr({}), part);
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

// Cargo can read no second cache. With copies of the crates in Cargo.lock, the first build needs no network.
void copyLockedCrates(const Host &host, const QString &workspace, const QString &folder)
{
    const auto lock = readFileIfPresent(workspace + "/Cargo.lock", 16 << 20);
    if (!lock || !*lock)
        return;
    const QString from = hostToolFolder(host, "CARGO_HOME", ".cargo") + "/registry/";
    const auto copy = [&](const QString &relative) {
        const QString target = folder + "/cargo/registry/" + relative;
        if (pathExists(from + relative) && makePrivateFolder(parentOf(target)))
            QFile::copy(from + relative, target);
    };
    const QStringList registries = QDir(from + "cache").entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    QString name;
    for (const QString &line : QString::fromUtf8(**lock).split(u'\n')) {
        const QString value = line.section(u'"', 1, 1);
        if (value.isEmpty() || value.contains(u'/') || value.contains(".."))
            continue;
        if (line.startsWith("name = "))
            name = value;
        if (!line.startsWith("version = ") || name.isEmpty())
            continue;
        const QString key = name.toLower();
        const QString shard = key.size() <= 2   ? QString::number(key.size())
                              : key.size() == 3 ? "3/" + key.left(1)
                                                : key.left(2) + u'/' + key.mid(2, 2);
        for (const QString &registry : registries) {
            copy(QString("cache/%1/%2-%3.crate").arg(registry, name, value));
            copy(QString("index/%1/.cache/%2/%3").arg(registry, shard, key));
            copy(QString("index/%1/config.json").arg(registry));
        }
    }
}

} // namespace

void pointAtPackageCaches(QProcessEnvironment &environment, const QString &folder)
{
    const Json variables = cacheTable("variables");
    for (const auto &[name, part] : variables.items())
        environment.insert(QString::fromStdString(name), joinPath(folder, part.get<QString>()));
    // Maven has no variable of its own for this.
    const QString repository = "-Dmaven.repo.local=" + folder + "/maven/repository";
    environment.insert("MAVEN_OPTS", (environment.value("MAVEN_OPTS") + u' ' + repository).trimmed());
}

Result<> createPackageCaches(const Host &host, const QString &workspace)
{
    const QString folder = packageCacheFolder(host, workspace);
    if (isFolder(folder))
        return {};
    if (Result<> made = makePrivateFolder(parentOf(folder)); !made)
        return made;
    // Filled under another name, so that a parallel first run sees all of it or nothing.
    const QTemporaryDir draft(folder + ".XXXXXX");
    if (draft.isValid()) {
        linkHostFiles(host, draft.path());
        copyLockedCrates(host, workspace, draft.path());
    }
    // Unlike an empty folder, a filled one is never replaced by a later rename.
    if (Result<> made = makePrivateFolder(joinPath(draft.isValid() ? draft.path() : folder, "xdg")); !made)
        return made;
    if (std::rename(QFile::encodeName(draft.path()), QFile::encodeName(folder)) != 0 && !isFolder(folder))
        return systemError(msg("Files", "Cannot create the folder: %1"), folder);
    return {};
}

} // namespace cordon
