#include "core/changes/restore/git_soundness.h"

#include "core/base/paths.h"
#include "core/changes/work_trees.h"

#include <QFile>
#include <QSet>
#include <QtEndian>
#include <algorithm>
#include <cstring>
#include <list>

namespace cordon {
namespace {

constexpr qint64 maxGitFileSize = 256 << 20;

/// The objects of one repository, as they will be after a plan.
class ObjectsAfterPlan {
public:
    ObjectsAfterPlan(const QByteArray &folder, const RestorePlan &plan)
    {
        addFolder(folder, 0);
        for (const RestoreStep &step : plan.steps) {
            if (step.kind != RestoreStep::Kind::Write || !liesWithin(step.path, folder))
                continue;
            m_restored.insert(step.path);
            if (step.path.endsWith(".idx"))
                addPackIndex(step.goal.source);
        }
    }

    [[nodiscard]] bool has(const QByteArray &object) const
    {
        const QByteArray loose = '/' + object.toHex().insert(2, '/');
        const auto isLooseIn = [&](const QByteArray &folder) {
            return m_restored.contains(folder + loose) || ::access(folder + loose, F_OK) == 0;
        };
        return std::ranges::any_of(m_indexes, [&](QByteArrayView index) { return isInPack(index, object); }) ||
               std::ranges::any_of(m_folders, isLooseIn);
    }

private:
    void addFolder(const QByteArray &folder, int depth)
    {
        m_folders << folder;
        for (const QByteArray &name : FolderHandle::open(folder + "/pack").names().value_or(QByteArrayList())) {
            if (name.endsWith(".idx"))
                addPackIndex(folder + "/pack/" + name);
        }
        constexpr int gitsOwnLimit = 5;
        for (const QByteArray &line : contentAt(folder + "/info/alternates", 1 << 16).value_or("").split('\n')) {
            if (!line.isEmpty() && !line.startsWith('#') && depth < gitsOwnLimit && m_folders.size() < 100)
                addFolder(QFile::encodeName(realPath(joinPath(QFile::decodeName(folder), QFile::decodeName(line)))),
                          depth + 1);
        }
    }

    void addPackIndex(const QByteArray &path)
    {
        const UniqueFd descriptor = FolderHandle::open(folderPart(path)).openFile(namePart(path));
        QFile &file = m_files.emplace_back();
        if (!descriptor || !file.open(descriptor.get(), QIODevice::ReadOnly))
            return;
        if (const uchar *bytes = file.map(0, file.size()))
            m_indexes << QByteArrayView(bytes, file.size());
    }

    // Version 2 of gitformat-pack(5): a header, 256 running counts, and the sorted names.
    static bool isInPack(QByteArrayView index, const QByteArray &object)
    {
        constexpr qsizetype namesAt = 8 + 256 * 4;
        if (index.size() < namesAt || !index.startsWith("\xfftOc"))
            return false;
        qsizetype high = std::min<qsizetype>(qFromBigEndian<quint32>(index.data() + namesAt - 4),
                                             (index.size() - namesAt) / object.size());
        for (qsizetype low = 0; low < high;) {
            const qsizetype middle = (low + high) / 2;
            const int order =
                std::memcmp(index.data() + namesAt + middle * object.size(), object.data(), object.size());
            if (order == 0)
                return true;
            if (order < 0)
                low = middle + 1;
            else
                high = middle;
        }
        return false;
    }

    QByteArrayList m_folders;
    QSet<QByteArray> m_restored;
    std::list<QFile> m_files;
    QList<QByteArrayView> m_indexes;
};

bool namesObjects(const QByteArray &relative)
{
    return relative == "index" || relative == "HEAD" || relative == "packed-refs" || relative.startsWith("refs/") ||
           relative.startsWith("logs/");
}

QSet<QByteArray> objectsNamedIn(const QByteArray &file)
{
    const QByteArray content = contentAt(file, maxGitFileSize, FolderHandle::Reading::Insist).value_or("");
    QSet<QByteArray> objects;
    if (const std::optional<GitIndex> index = GitIndex::parse(content)) {
        for (qsizetype number = 0; number < index->count(); ++number) {
            if (const GitIndex::Entry entry = index->at(number); entry.isInTree && entry.size > 0)
                objects.insert(entry.object.toByteArray());
        }
        return objects;
    }
    // A ref starts with an object's name, and a line of a reflog with two.
    for (const QByteArray &line : content.split('\n')) {
        for (const QByteArray &word : line.left(130).split(' ').mid(0, 2)) {
            const QByteArray object = QByteArray::fromHex(word);
            if ((object.size() == 20 || object.size() == 32) && object.toHex() == word && object.count('\0') < 20)
                objects.insert(object);
        }
    }
    return objects;
}

// Such a repository gets back all its objects too, but they are not where the disk would show them now.
bool comesBackWhole(const RestorePlan &plan, const QByteArray &gitFolder, const QByteArray &objects)
{
    return std::ranges::any_of(plan.steps, [&](const RestoreStep &step) {
        if (step.kind == RestoreStep::Kind::MakeFolder)
            return step.path == gitFolder;
        return step.kind == RestoreStep::Kind::Move &&
               (liesWithin(objects, step.target) || liesWithin(step.target, objects));
    });
}

std::optional<QByteArray> firstBrokenFile(const RestorePlan &plan, const QByteArray &gitFolder)
{
    const QByteArray folder = commonGitFolder(gitFolder) + "/objects";
    if (comesBackWhole(plan, gitFolder, folder))
        return std::nullopt;
    const ObjectsAfterPlan objects(folder, plan);
    for (const RestoreStep &step : plan.steps) {
        if (step.kind != RestoreStep::Kind::Write || step.gitFolder != gitFolder ||
            !namesObjects(step.path.mid(gitFolder.size() + 1)))
            continue;
        const QSet<QByteArray> added = objectsNamedIn(step.goal.source) - objectsNamedIn(step.path);
        if (!std::ranges::all_of(added, [&](const QByteArray &object) { return objects.has(object); }))
            return step.path;
    }
    return std::nullopt;
}

} // namespace

void keepRepositoriesSound(RestorePlan &plan)
{
    QSet<QByteArray> gitFolders;
    for (const RestoreStep &step : std::as_const(plan.steps)) {
        if (step.kind == RestoreStep::Kind::Write && !step.gitFolder.isEmpty())
            gitFolders.insert(step.gitFolder);
    }
    for (const QByteArray &gitFolder : std::as_const(gitFolders)) {
        const std::optional<QByteArray> broken = firstBrokenFile(plan, gitFolder);
        if (!broken)
            continue;
        plan.conflicts << UndoConflict{*broken,
                                       msg("Changes", "It would name an object that git has removed since, so git's "
                                                      "own files cannot be put back."),
                                       UndoConflict::IfForced::LeftAlone};
        plan.steps.removeIf([&](const RestoreStep &step) {
            return step.gitFolder == gitFolder && step.kind != RestoreStep::Kind::MakeFolder &&
                   !liesWithin(step.path, gitFolder + "/objects");
        });
    }
}

} // namespace cordon
