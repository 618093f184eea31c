#include "core/base/path_pattern.h"

#include "core/base/byte_paths.h"
#include "core/base/host.h"
#include "core/base/paths.h"

#include <QFile>
#include <algorithm>
#include <fnmatch.h>

namespace cordon {
namespace {

constexpr qsizetype maxPatternParts = 62;

constexpr PathPattern::Progress partBit(qsizetype index)
{
    return PathPattern::Progress(1) << index;
}

bool hasWildcard(const QByteArray &part)
{
    return std::ranges::any_of(part, [](char c) { return c == '*' || c == '?' || c == '[' || c == '\\'; });
}

std::optional<PathPattern> patternBelow(const QByteArray &folder, const QByteArray &rest)
{
    PathPattern pattern;
    pattern.base = folder;
    for (const QByteArray &part : rest.split('/')) {
        if (part.isEmpty() || (part == "**" && pattern.parts.endsWith(part)))
            continue;
        if (pattern.parts.isEmpty() && !hasWildcard(part))
            pattern.base = pathIn(pattern.base, part);
        else
            pattern.parts << part;
    }
    if (pattern.parts.endsWith(QByteArray("**")))
        pattern.parts.last() = "*";
    return pattern.parts.size() > maxPatternParts ? std::nullopt : std::optional(pattern);
}

} // namespace

bool isGlob(QStringView text)
{
    return std::ranges::any_of(text, [](QChar c) { return c == u'*' || c == u'?' || c == u'['; });
}

bool nameFits(const QByteArray &glob, const QByteArray &name)
{
    // The usual disks of macOS ignore case.
    return glob == name || ((onMacOs || hasWildcard(glob)) && ::fnmatch(glob, name, onMacOs ? FNM_CASEFOLD : 0) == 0);
}

Result<PathPattern> PathPattern::ofSetting(const QString &written, const QString &home, const QString &workspace)
{
    const QString path = expandPath(written, home, workspace);
    const QString start = isWithin(path, workspace) ? workspace : isWithin(path, home) ? home : QString("/");
    const QString rest = path.mid(start.size());
    if (const auto pattern = isGlob(rest) ? patternBelow(QFile::encodeName(start), QFile::encodeName(rest))
                                          : patternBelow(QFile::encodeName(path), {}))
        return *pattern;
    return Error{
        msg("FilePolicy", "“%1” has more than %2 names after its first wildcard.").arg(written).arg(maxPatternParts)};
}

std::optional<PathPattern> PathPattern::ofIgnoreLine(QByteArray line, const QByteArray &folder)
{
    while (line.endsWith('\r') || (line.endsWith(' ') && !line.endsWith("\\ ")))
        line.chop(1);
    const bool endsInSlash = line.endsWith('/');
    line.chop(endsInSlash ? 1 : 0);
    if (line.isEmpty())
        return std::nullopt;
    std::optional<PathPattern> pattern = patternBelow(folder, line.contains('/') ? line : QByteArray("**/" + line));
    if (pattern)
        pattern->isForFolders = endsInSlash;
    return pattern;
}

PathPattern::Progress PathPattern::withEmptyDepths(Progress progress) const
{
    for (qsizetype index = 0; index < parts.size(); ++index) {
        if ((progress & partBit(index)) != 0 && parts[index] == "**")
            progress |= partBit(index + 1);
    }
    return progress;
}

QByteArrayList PathPattern::namesAfterBase(const QByteArray &path) const
{
    QByteArrayList names = path.mid(base.size()).split('/');
    names.removeAll(QByteArray());
    return names;
}

PathPattern::Progress PathPattern::progressAt(const QByteArray &path) const
{
    if (!liesWithin(path, base))
        return 0;
    Progress progress = withEmptyDepths(1);
    for (const QByteArray &name : namesAfterBase(path))
        progress = afterName(progress, name) | afterAnyFolder(progress);
    return progress;
}

PathPattern::Progress PathPattern::afterName(Progress progress, const QByteArray &name) const
{
    Progress next = 0;
    for (qsizetype index = 0; index < parts.size(); ++index) {
        if ((progress & partBit(index)) != 0 && parts[index] != "**" && nameFits(parts[index], name))
            next |= partBit(index + 1);
    }
    return withEmptyDepths(next);
}

PathPattern::Progress PathPattern::afterAnyFolder(Progress progress) const
{
    Progress next = 0;
    for (qsizetype index = 0; index < parts.size(); ++index) {
        if ((progress & partBit(index)) != 0 && parts[index] == "**")
            next |= partBit(index) | partBit(index + 1);
    }
    return next;
}

std::optional<QByteArrayList> PathPattern::nextNames(Progress progress) const
{
    QByteArrayList names;
    for (qsizetype index = 0; index < parts.size(); ++index) {
        if ((progress & partBit(index)) == 0)
            continue;
        if (hasWildcard(parts[index]))
            return std::nullopt;
        names << parts[index];
    }
    return names;
}

bool PathPattern::endsAt(Progress progress, const QByteArray &path, bool isFolder) const
{
    return (progress & partBit(parts.size())) != 0 && (isFolder || !isForFolders) &&
           std::ranges::none_of(exceptions,
                                [&](const PathPattern &other) { return other.matchesExactly(path, isFolder); });
}

bool PathPattern::matchesExactly(const QByteArray &path, bool isFolder) const
{
    return endsAt(progressAt(path), path, isFolder);
}

QByteArray PathPattern::matchOn(const QByteArray &path, bool isFolder) const
{
    if (!liesWithin(path, base))
        return {};
    const QByteArrayList names = namesAfterBase(path);
    QByteArray place = base;
    Progress progress = withEmptyDepths(1);
    for (const QByteArray &name : names) {
        if (endsAt(progress, place, true))
            return place;
        progress = afterName(progress, name) | afterAnyFolder(progress);
        if (progress == 0)
            return {};
        place = pathIn(place, name);
    }
    return endsAt(progress, place, isFolder) ? place : QByteArray();
}

} // namespace cordon
