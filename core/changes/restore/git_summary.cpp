#include "core/changes/restore/git_summary.h"

#include "core/base/json.h"

#include <QMap>

namespace cordon {
namespace {

using RefValues = QMap<QByteArray, QByteArray>;

std::optional<QByteArray> textOfSide(const FileState &state, const QByteArray &source)
{
    return state.isFile() ? contentAt(source, maxHashedBytes, FolderHandle::Reading::Insist) : QByteArray();
}

RefValues packedRefsIn(const QByteArray &content)
{
    RefValues refs;
    for (const QByteArray &line : content.split('\n')) {
        if (const qsizetype space = line.indexOf(" refs/"); space > 0 && !line.startsWith('#'))
            refs.insert(line.mid(space + 1), line.left(space));
    }
    return refs;
}

// A loose ref hides a packed one, so packing moves nothing.
QList<GitSummary::MovedRef> movedRefs(const QByteArray &folder, const QMap<QByteArray, PathChange> &files)
{
    RefValues before = packedRefsIn(contentAt(folder + "/packed-refs", maxHashedBytes).value_or(""));
    RefValues after = before;
    if (const auto packed = files.find("packed-refs"); packed != files.end()) {
        const auto oldText = textOfSide(packed->before, packed->oldSource);
        const auto newText = textOfSide(packed->after, packed->newSource);
        if (oldText && newText)
            std::tie(before, after) = std::pair(packedRefsIn(*oldText), packedRefsIn(*newText));
    }
    for (auto file = files.begin(); file != files.end(); ++file) {
        if (file.key() != "HEAD" && !file.key().startsWith("refs/"))
            continue;
        const auto overlay = [&](RefValues &refs, const FileState &state, const QByteArray &source) {
            if (state.isFile())
                refs[file.key()] = textOfSide(state, source).value_or("?").trimmed().replace("ref: ", "").left(256);
        };
        overlay(before, file->before, file->oldSource);
        overlay(after, file->after, file->newSource);
    }
    RefValues all = before;
    all.insert(after);
    QList<GitSummary::MovedRef> moved;
    for (auto name = all.keyBegin(); name != all.keyEnd(); ++name) {
        const bool isHidden = !files.contains(*name) && before.value(*name) != after.value(*name) &&
                              ::access(folder + '/' + *name, F_OK) == 0;
        if (before.value(*name) != after.value(*name) && !isHidden)
            moved << GitSummary::MovedRef{nameAsText(*name), nameAsText(before.value(*name)),
                                          nameAsText(after.value(*name))};
    }
    return moved;
}

// A line of a reflog is "OLD NEW WHO WHEN<tab>ACTION: SUBJECT".
QList<GitSummary::Commit> commitsAddedTo(const PathChange &reflog)
{
    QList<GitSummary::Commit> commits;
    for (const QByteArray &line :
         textOfSide(reflog.after, reflog.newSource).value_or("").mid(reflog.before.size).split('\n')) {
        const QByteArray note = line.mid(line.indexOf('\t') + 1);
        if (note.startsWith("commit") || note.startsWith("cherry-pick") || note.startsWith("revert"))
            commits << GitSummary::Commit{nameAsText(line.split(' ').value(1)),
                                          nameAsText(note.mid(note.indexOf(": ") + 2))};
    }
    return commits;
}

QString shortRefName(const QString &name)
{
    if (QByteArray::fromHex(name.toLatin1()).toHex() == name.toLatin1())
        return name.left(10);
    return name.startsWith(u"refs/") && name.count(u'/') > 1 ? name.section(u'/', 2) : name;
}

} // namespace

bool GitSummary::reads(const QByteArray &folder, const QByteArray &path)
{
    const QByteArray name = path.mid(folder.size() + 1);
    return name == "HEAD" || name == "packed-refs" || name == "logs/HEAD" || name.startsWith("refs/");
}

GitSummary GitSummary::of(const QByteArray &folder, const QList<PathChange> &changes)
{
    GitSummary summary{folder};
    QMap<QByteArray, PathChange> files;
    for (const PathChange &change : changes) {
        if ((change.after.exists() ? change.after : change.before).isFolder())
            continue;
        ++summary.files;
        const QByteArray name = change.path.mid(folder.size() + 1);
        if (reads(folder, change.path))
            files.insert(name, change);
        summary.isIndexChanged = summary.isIndexChanged || name == "index";
        if (name.startsWith("config") || (name.startsWith("hooks/") && !name.endsWith(".sample")))
            summary.controlFiles << name;
    }
    summary.refs = movedRefs(folder, files);
    summary.commits = commitsAddedTo(files.value("logs/HEAD"));
    return summary;
}

QList<Message> GitSummary::lines(const QString &workspace) const
{
    QList<Message> all{
        plural("Changes", "Git's own files in %1: %n changed.").count(files).arg(nameFrom(workspace, folder))};
    for (const Commit &commit : commits)
        all << msg("Changes", "Commit %1: %2").arg(shortRefName(commit.id)).arg(commit.subject);
    for (const MovedRef &ref : refs) {
        const QString name = shortRefName(ref.name);
        if (ref.from.isEmpty())
            all << msg("Changes", "%1 is new, at %2.").arg(name).arg(shortRefName(ref.to));
        else if (ref.to.isEmpty())
            all << msg("Changes", "%1 is deleted. It was at %2.").arg(name).arg(shortRefName(ref.from));
        else
            all << msg("Changes", "%1 moves from %2 to %3.")
                       .arg(name)
                       .arg(shortRefName(ref.from))
                       .arg(shortRefName(ref.to));
    }
    if (!controlFiles.isEmpty())
        all << msg("Changes", "Settings and hooks: %1").arg(nameAsText(controlFiles.join(", ")));
    return all;
}

Json GitSummary::toJson(const QString &workspace) const
{
    const auto orNull = [](const QString &text) { return text.isEmpty() ? Json() : Json(text); };
    Json json{{"folder", nameFrom(workspace, folder)},
              {"files", files},
              {"index", isIndexChanged},
              {"refs", Json::array()},
              {"commits", Json::array()},
              {"controlFiles", Json::array()}};
    for (const MovedRef &ref : refs)
        json["refs"].push_back({{"name", ref.name}, {"from", orNull(ref.from)}, {"to", orNull(ref.to)}});
    for (const Commit &commit : commits)
        json["commits"].push_back({{"id", commit.id}, {"subject", commit.subject}});
    for (const QByteArray &name : controlFiles)
        json["controlFiles"].push_back(nameAsText(name));
    return json;
}

} // namespace cordon
