#include "core/credentials/git_push.h"

#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/base/paths.h"
#include "core/credentials/git_push_objects.h"
#include "core/git/git_layout.h"
#include "core/secrets/masker.h"

#include <QDateTime>
#include <QDir>
#include <algorithm>
#include <unistd.h>

namespace cordon {

namespace {

constexpr qsizetype mostNamedUpdates = 6;
constexpr qint64 pushPieceBytes = 256 << 10;

struct RefAct {
    Message phrase;
    Message danger;
};

QStringList objectFoldersAt(const QStringList &roots, const QString &home)
{
    QStringList found;
    for (const QString &root : roots) {
        // Without a repository's objects, less can be proved, and so more counts as rewriting.
        for (const GitFolder &folder : readGitLayout(root, {}, home).valueOr({}).folders) {
            if (isFolder(folder.path + "/objects"))
                found << folder.path + "/objects";
        }
    }
    return found;
}

// `gained` is nothing unless the update is proved to go forward.
RefAct actOfUpdate(const RefUpdate &update, std::optional<qsizetype> gained)
{
    const bool isTag = update.name.startsWith("refs/tags/");
    const bool hasShortName = isTag || update.name.startsWith("refs/heads/");
    const QString name = QString::fromUtf8(update.name).section(u'/', hasShortName ? 2 : 0);
    if (update.after.isEmpty()) {
        return {(isTag ? msg("GitPush", "delete the tag %1") : msg("GitPush", "delete %1")).arg(name),
                msg("GitPush", "It deletes %1 on the server.").arg(name)};
    }
    if (isTag && !update.before.isEmpty()) {
        return {msg("GitPush", "move the tag %1").arg(name),
                msg("GitPush", "It replaces the tag %1, which others may have fetched.").arg(name)};
    }
    if (!gained) {
        return {msg("GitPush", "rewrite %1").arg(name),
                msg("GitPush", "It cannot be proved to keep the commits that %1 has on the server.").arg(name)};
    }
    if (isTag && *gained == 0)
        return {msg("GitPush", "push the tag %1").arg(name)};
    if (isTag)
        return {plural("GitPush", "push the tag %1 with %n commit(s)").count(*gained).arg(name)};
    if (*gained == 0 && update.before.isEmpty())
        return {msg("GitPush", "create %1").arg(name)};
    // The singular has a sentence of its own, since JSON and the audit log show the source text.
    if (*gained == 1)
        return {msg("GitPush", "push 1 commit to %1").arg(name)};
    return {plural("GitPush", "push %n commits to %1").count(*gained).arg(name)};
}

// GitLab merges on a push option, and Gerrit also on one that follows the ref's name after a percent sign.
bool asksToMerge(const PushCommands &commands)
{
    QByteArrayList options = commands.options;
    for (const RefUpdate &update : commands.updates) {
        if (const qsizetype start = update.name.indexOf('%'); start >= 0)
            options << update.name.sliced(start + 1).split(',');
    }
    return std::ranges::any_of(options, [](const QByteArray &option) {
        const QByteArray name = option.split('=').first().trimmed().toLower();
        return name == "submit" || name.endsWith(".auto_merge") || name.endsWith(".merge_when_pipeline_succeeds");
    });
}

Message summaryOfPush(const QList<RefAct> &acts, const QByteArray &options)
{
    Message summary = acts.first().phrase;
    for (const RefAct &act : acts.mid(1, mostNamedUpdates - 1))
        summary = msg("GitPush", "%1, and %2").arg(summary).arg(act.phrase);
    if (acts.size() > mostNamedUpdates)
        summary = plural("GitPush", "%1, and change %n more ref(s)").count(acts.size() - mostNamedUpdates).arg(summary);
    if (!options.isEmpty())
        summary = msg("GitPush", "%1 (options: %2)").arg(summary).arg(QString::fromUtf8(options.left(300)));
    return summary;
}

} // namespace

Message PushAct::description(const QString &repository) const
{
    return msg("GitPush", "In %1, %2.").arg(repository).arg(summary);
}

Message PushAct::risk() const
{
    QList<Message> sentences = dangers;
    if (!commits.isEmpty())
        sentences << msg("GitPush", "Latest commits: %1.").arg(commits.join("; "));
    Message text;
    for (const Message &sentence : std::as_const(sentences))
        text = text.isEmpty() ? sentence : Message("Approval", "%1 %2").arg(text).arg(sentence);
    return text;
}

HeldPush::HeldPush(const QString &folderTemplate, QString home)
    : m_home(std::move(home)), m_folder(folderTemplate), m_pack(m_folder.filePath("received"))
{
}

Result<std::unique_ptr<HeldPush>> HeldPush::open(const Host &host)
{
    const QString parent = host.dataFolder + "/pushes";
    if (const Result<> made = makePrivateFolder(parent); !made)
        return made.error();
    // A run that was killed leaves its folder behind.
    for (const QFileInfo &old : QDir(parent).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (old.lastModified() < QDateTime::currentDateTimeUtc().addDays(-1))
            removeTree(old.filePath());
    }
    std::unique_ptr<HeldPush> push(new HeldPush(parent + "/XXXXXXXX", host.home));
    if (!push->m_folder.isValid() || !push->m_pack.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        return systemError(msg("GitPush", "Cannot keep the push for checking: %1"), parent);
    return push;
}

Result<> HeldPush::add(QByteArrayView bytes)
{
    const Result<QByteArrayView> pack = m_reader.feed(bytes);
    if (!pack)
        return pack.error();
    m_packBytes += pack->size();
    if (m_packBytes > mostPackBytes)
        return Error{msg("GitPush", "The push is too large to be checked. Push fewer commits at a time.")};
    if (!writeAll(m_pack.handle(), *pack))
        return systemError(msg("GitPush", "Cannot keep the push for checking: %1"), m_pack.fileName());
    return {};
}

Result<PushAct> HeldPush::examine(const QString &git, const QStringList &roots, const MaskSet &secrets, int stopSignal)
{
    const PushCommands &commands = m_reader.commands();
    if (!m_reader.isDone() || commands.updates.isEmpty() || (commands.needsPack() && m_packBytes == 0))
        return Error{msg("GitPush", "The push ended before it was complete.")};

    PushAct act;
    PushedObjects objects(git, m_folder.path(), objectFoldersAt(roots, m_home), commands, stopSignal);
    const Result<> read = commands.needsPack() ? objects.read(m_pack.fileName(), secrets) : Result<>();
    if (!read)
        act.dangers << msg("GitPush", "What it holds could not be checked (%1).").arg(read.error().message());
    const std::vector<MaskSet::Match> inCommands = secrets.find(m_reader.bytes().toStdString());
    if (const QByteArray mask = inCommands.empty() ? objects.secretMask() : *inCommands.front().mask; !mask.isEmpty())
        act.dangers << msg("GitPush", "It holds a secret value of this project: %1.").arg(QString::fromUtf8(mask));
    if (asksToMerge(commands))
        act.dangers << msg("GitPush", "It asks the server to merge.");

    // The question and the audit log show names, options and first lines, and any of them may hold a secret.
    QList<RefAct> acts;
    for (RefUpdate update : commands.updates) {
        const auto gained = update.after.isEmpty() ? std::nullopt : objects.commitsGained(update);
        update.name = secrets.masked(update.name);
        acts << actOfUpdate(update, gained);
        if (act.commits.isEmpty() && objects.secretMask().isEmpty() && !update.after.isEmpty())
            act.commits = objects.subjects(update);
    }
    std::stable_partition(acts.begin(), acts.end(), [](const RefAct &one) { return !one.danger.isEmpty(); });
    for (const RefAct &one : acts.mid(0, mostNamedUpdates)) {
        if (!one.danger.isEmpty())
            act.dangers << one.danger;
    }
    act.summary = summaryOfPush(acts, secrets.masked(commands.options.join(", ")));
    return act;
}

bool HeldPush::sendTo(const std::function<bool(QByteArrayView)> &write)
{
    if (!write(m_reader.bytes()))
        return false;
    QByteArray piece(pushPieceBytes, Qt::Uninitialized);
    for (qint64 sent = 0; sent < m_packBytes;) {
        const ssize_t count = ::pread(m_pack.handle(), piece.data(), piece.size(), sent);
        if (count <= 0 || !write(QByteArrayView(piece).first(count)))
            return false;
        sent += count;
    }
    return true;
}

} // namespace cordon
