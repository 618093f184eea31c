#include "core/base/other_names.h"

#include "core/base/folders.h"
#include "core/base/paths.h"

#include <QDir>
#include <QFile>
#include <QSet>
#include <algorithm>
#include <map>
#include <optional>
#include <sys/stat.h>

namespace cordon {
namespace {

using DiskIdentity = std::pair<dev_t, ino_t>;

std::optional<DiskIdentity> diskIdentityOf(const QString &path)
{
    struct stat status {};
    if (::lstat(QFile::encodeName(path), &status) != 0)
        return std::nullopt;
    return DiskIdentity{status.st_dev, status.st_ino};
}

// Upper case comes first, since only that turns a sharp s into "SS".
QString foldedName(const QString &name)
{
    return name.toUpper().toCaseFolded().normalized(QString::NormalizationForm_D);
}

// The name as its folder lists it. Listing is left out where the disk plainly tells cases apart.
QString listedName(const QString &folder, const QString &name)
{
    const auto isAlsoThere = [&](const QString &other) { return other != name && pathExists(joinPath(folder, other)); };
    const bool isAscii = std::ranges::all_of(name, [](QChar c) { return c.unicode() < 128; });
    const std::optional<DiskIdentity> identity = diskIdentityOf(joinPath(folder, name));
    if (!identity || (isAscii && !isAlsoThere(name.toLower()) && !isAlsoThere(name.toUpper())))
        return name;
    const QString folded = foldedName(name);
    QStringList alike;
    // A folder that cannot be listed leaves the name to the comparison with the places.
    for (const FolderEntry &entry : listFolder(folder).valueOr({})) {
        if (foldedName(entry.name) == folded)
            alike << entry.name;
    }
    const bool isListed = alike.removeAll(name) > 0;
    for (const QString &other : std::as_const(alike)) {
        if (!isListed || diskIdentityOf(joinPath(folder, other)) == identity)
            return other;
    }
    return name;
}

QString listedPath(const QString &real)
{
    QString path = "/";
    for (const QString &name : real.split(u'/', Qt::SkipEmptyParts))
        path = joinPath(path, listedName(path, name));
    return path;
}

// A place further up is not tried: the nearest one's rule outweighs it under every name.
QStringList namesByNearestPlace(const QString &real, const QStringList &places)
{
    std::map<DiskIdentity, QStringList> byIdentity;
    QSet<QString> seen{"/", "."};
    // The folders above a place count too, since a search that starts there would reach it.
    for (QString place : places) {
        for (; !seen.contains(place); place = parentOf(place)) {
            seen << place;
            if (const std::optional<DiskIdentity> identity = diskIdentityOf(place))
                byIdentity[*identity] << place;
        }
    }
    QStringList names;
    for (QString above = real; names.isEmpty() && above != u"/"; above = parentOf(above)) {
        if (const std::optional<DiskIdentity> identity = diskIdentityOf(above)) {
            for (const QString &place : std::as_const(byIdentity[*identity]))
                names << QDir::cleanPath(place + real.mid(above.size()));
        }
    }
    return names;
}

// What does not exist yet cannot show how the disk compares names, so its case is ignored on every disk.
QStringList namesByMissingPlace(const QString &real, const QStringList &places)
{
    QStringList names;
    const QString folded = foldedName(real);
    for (const QString &place : places) {
        if (isWithin(folded, foldedName(place)) && !pathExists(place))
            names << QDir::cleanPath(place + u'/' + real.section(u'/', place.count(u'/') + 1));
    }
    return names;
}

} // namespace

QStringList otherNamesOf(const QString &real, const QStringList &places)
{
    // macOS shows all of the users' files a second time in this folder, which a search from above would enter.
    const QString dataVolume = "/System/Volumes/Data";
    QString listed = listedPath(real);
    QStringList names{listed};
    if (isWithin(dataVolume, listed) || isWithin(listed, dataVolume))
        listed = names.emplace_back(QDir::cleanPath(u'/' + listed.mid(dataVolume.size())));
    names << namesByNearestPlace(listed, places);
    for (const QString &name : pathExists(real) ? QStringList() : QStringList(names))
        names << namesByMissingPlace(name, places);
    names.removeDuplicates();
    names.removeAll(real);
    return names;
}

} // namespace cordon
