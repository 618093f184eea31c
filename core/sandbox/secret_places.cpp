#include "core/sandbox/secret_places.h"

#include "core/base/path_pattern.h"
#include "core/base/paths.h"
#include "core/sandbox/globs.h"

#include <QFile>
#include <array>

namespace cordon {

QStringList placesOfRow(const Host &host, const QString &written)
{
    QStringList places;
    const auto addBelow = [&](const QString &folder, QStringView rest) {
        if (folder.startsWith(u'/'))
            places << expandPath(folder + rest.toString(), host.home, {});
    };
    if (written.startsWith(u'$')) {
        const QString variable = written.section(u'/', 0, 0);
        const bool isList = variable.endsWith(u':');
        const QString value = host.environment.value(variable.mid(1).chopped(isList ? 1 : 0));
        for (const QString &item : isList ? value.split(u':') : QStringList{value})
            addBelow(item, QStringView(written).mid(variable.size()));
        // A variable that names HOME or /dev/null switches a tool's folder off; it holds no secret.
        places.removeIf([&](const QString &place) { return isWithin(host.home, place) || isWithin(place, u"/dev"); });
        return places;
    }
    if (!written.startsWith(u"~/"))
        return {written};
    const QString inHome = written.mid(2);
    places << joinPath(host.home, inHome);
    for (const XdgFolder &folder : {xdgConfig, xdgData, xdgCache, XdgFolder{"XDG_STATE_HOME", ".local/state"}}) {
        const QLatin1String usual(folder.usualPlace);
        if (inHome.startsWith(usual) && inHome.size() > usual.size() && inHome[usual.size()] == u'/')
            addBelow(host.environment.value(folder.variable), QStringView(inHome).mid(usual.size()));
    }
    places.removeDuplicates();
    return places;
}

PlaceSurvey::Folder PlaceSurvey::folderAt(const QString &path)
{
    if (const auto known = m_folders.constFind(path); known != m_folders.cend())
        return *known;
    Folder folder;
    // A parent that was not needed for its own sake is not listed.
    const auto parent = m_folders.constFind(parentOf(path));
    if (parent != m_folders.cend() && parent->isListed && !parent->entries.contains(fileNameOf(path).toLower())) {
        folder.real = joinPath(parent->real, fileNameOf(path));
    } else {
        folder.real = realPath(path);
        const Result<QList<FolderEntry>> entries = listFolder(path);
        folder.isListed = bool(entries);
        for (const FolderEntry &entry : entries.valueOr({}))
            folder.entries.insert(entry.name.toLower(), entry);
    }
    return *m_folders.insert(path, folder);
}

QList<PlaceSurvey::Place> PlaceSurvey::find(const QString &path)
{
    const Folder folder = folderAt(parentOf(path));
    const QString name = fileNameOf(path);
    const bool isNamed = folder.entries.contains(name.toLower());
    QList<Place> places{isNamed && pathExists(path) ? Place{path, true} : Place{joinPath(folder.real, name), false}};
    if (!folder.isListed || (isNamed && !places.first().exists)) {
        // The folder is closed in some way, and only a look at the path itself tells how far.
        const GlobMatches matches = expandGlob(path, folder.real, parentOf(path)).valueOr({{}, {folder.real}});
        for (const QString &match : matches.paths + matches.unsearched) {
            if (pathExists(match))
                places << Place{match, true};
        }
    } else if (isGlob(name)) {
        const QByteArray glob = QFile::encodeName(name);
        for (const FolderEntry &entry : folder.entries) {
            if (nameFits(glob, QFile::encodeName(entry.name)))
                places << Place{joinPath(parentOf(path), entry.name), true};
        }
    }
    return places;
}

} // namespace cordon
