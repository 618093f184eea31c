#include "tests/changes/actor.h"

#include "core/audit/log.h"
#include "core/base/files.h"

#include <cstdio>
#include <fcntl.h>
#include <sys/stat.h>

namespace cordon::test {
namespace {

using Act = ChangeRecorder::Act;

std::optional<struct stat> statusAt(const QByteArray &path)
{
    struct stat status {};
    return ::lstat(path, &status) == 0 ? std::optional(status) : std::nullopt;
}

// The gate hands over real paths only.
bool liesInRealFolder(const QByteArray &path)
{
    const FolderHandle folder = FolderHandle::open(folderPart(path));
    return folder && folder.look(namePart(path));
}

} // namespace

Actor::Actor(const World &world, const QString &session, const QString &agent, int maxGigabytes)
    : id(newRunId()), recorder(world.host(), {.undo = {maxGigabytes}},
                               {id, session, world.workspace, agent, "a command", {world.workspace}}),
      m_workspace(world.workspace.toUtf8())
{
}

bool Actor::perform(const Result<> &announced, const std::function<bool()> &change)
{
    refusal = announced ? QString() : announced.error().message().english();
    const bool happened = announced && change();
    recorder.after(happened);
    return happened;
}

bool Actor::write(const QByteArray &name, const QByteArray &content, bool append)
{
    const std::optional<struct stat> status = statusAt(path(name));
    if (!liesInRealFolder(path(name)) || (status && !S_ISREG(status->st_mode)))
        return false;
    UniqueFd file;
    return perform(recorder.before(status ? Act::Write : Act::Create, path(name), status ? &*status : nullptr),
                   [&] {
                       file.reset(
                           ::open(path(name), O_WRONLY | O_CREAT | O_CLOEXEC | (append ? O_APPEND : O_TRUNC), 0644));
                       return bool(file);
                   }) &&
           writeAll(file.get(), content);
}

bool Actor::makeFolder(const QByteArray &name)
{
    return liesInRealFolder(path(name)) &&
           perform(recorder.before(Act::Create, path(name), nullptr), [&] { return ::mkdir(path(name), 0755) == 0; });
}

bool Actor::makeLink(const QByteArray &name, const QByteArray &target)
{
    return liesInRealFolder(path(name)) && perform(recorder.before(Act::Create, path(name), nullptr),
                                                   [&] { return ::symlink(target, path(name)) == 0; });
}

bool Actor::remove(const QByteArray &name)
{
    const std::optional<struct stat> status = statusAt(path(name));
    return status && liesInRealFolder(path(name)) &&
           perform(recorder.before(Act::Remove, path(name), &*status), [&] { return std::remove(path(name)) == 0; });
}

bool Actor::removeTree(const QByteArray &name)
{
    for (const QByteArray &inside : FolderHandle::open(path(name)).names().value_or(QByteArrayList()))
        removeTree(name + '/' + inside);
    return remove(name);
}

bool Actor::move(const QByteArray &from, const QByteArray &to, bool exchange)
{
    return liesInRealFolder(path(from)) && liesInRealFolder(path(to)) &&
           perform(recorder.beforeMove(path(from), path(to), exchange), [&] {
               return ::renameat2(AT_FDCWD, path(from), AT_FDCWD, path(to), exchange ? RENAME_EXCHANGE : 0) == 0;
           });
}

bool Actor::setMode(const QByteArray &name, int mode)
{
    const std::optional<struct stat> status = statusAt(path(name));
    return status && !S_ISLNK(status->st_mode) && liesInRealFolder(path(name)) &&
           perform(recorder.before(Act::SetMode, path(name), &*status), [&] { return ::chmod(path(name), mode) == 0; });
}

QString Actor::finish()
{
    QStringList lines;
    for (const Message &notice : recorder.finish())
        lines << notice.english();
    return lines.join(u'\n');
}

UndoOutcome undoIn(const World &world, const QString &run, const UndoOptions &options)
{
    return undoChanges(world.host(), {}, {world.workspace, run}, {}, options);
}

QString troubleOf(const UndoOutcome &outcome)
{
    QStringList lines;
    for (const UndoConflict &conflict : outcome.conflicts)
        lines << nameFrom(outcome.report.workspace, conflict.path) + ": " + conflict.reason.english();
    if (outcome.error)
        lines << outcome.error->message().english();
    return lines.join(u'\n');
}

QStringList changesOf(const World &world, const QString &run)
{
    const Result<ChangeReport> report = reportChanges(world.host(), {world.workspace, run});
    return report ? changesIn(report->toJson({})) : QStringList{report.error().text()};
}

int copiesIn(const World &world)
{
    return world.shell("find ~/.local/share/cordon/changes -mindepth 3 -name '[0-9]*' | wc -l").trimmed().toInt();
}

} // namespace cordon::test
