#include "core/credentials/git_push_objects.h"

#include "core/base/files.h"
#include "core/secrets/masker.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QFile>
#include <QFileInfo>
#include <QProcess>
#include <QSet>

#include <poll.h>

namespace cordon {

namespace {

constexpr qsizetype mostPushedCommits = 200'000;
constexpr qsizetype mostCommitBytes = 1 << 20;
constexpr qsizetype mostSubjectBytes = 100;
constexpr qsizetype mostSubjects = 5;
constexpr std::chrono::minutes mostGitTime{10};

/// Splits the output of `git cat-file --batch` into objects, a piece at a time.
struct ObjectStream {
    std::function<void(QByteArrayView piece, bool isLast)> onPiece;
    QByteArrayList header; ///< The current object's name, type and size.
    QByteArray line;
    qint64 left = 0; ///< With the line break that follows the content.

    void feed(QByteArrayView bytes)
    {
        while (!bytes.isEmpty()) {
            const qsizetype count = left > 0 ? std::min<qint64>(left, bytes.size()) : 1;
            const QByteArrayView piece = bytes.first(count);
            bytes = bytes.sliced(count);
            if (left > 0) {
                left -= count;
                onPiece(left == 0 ? piece.chopped(1) : piece, left == 0);
            } else if (piece.front() != '\n') {
                line.append(piece);
            } else {
                header = std::exchange(line, {}).split(' ');
                left = header.size() == 3 ? header[2].toLongLong() + 1 : 0;
            }
        }
    }
};

// Without the wait for the disk that saveFile() makes.
Result<> writeScratchFile(const QString &path, const QByteArray &content)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.flush())
        return Error{Message::verbatim(file.errorString()), path};
    return {};
}

QByteArray asLines(const QByteArrayList &lines)
{
    return lines.isEmpty() ? QByteArray() : lines.join('\n') + '\n';
}

} // namespace

PushedObjects::PushedObjects(QString git, QString folder, QStringList objectFolders, PushCommands commands,
                             int stopSignal)
    : m_git(std::move(git)), m_folder(std::move(folder)), m_objectFolders(std::move(objectFolders)),
      m_commands(std::move(commands)), m_stopSignal(stopSignal)
{
}

Result<> PushedObjects::run(const Call &call, const Consumer &consume) const
{
    QProcessEnvironment environment;
    environment.insert("GIT_DIR", m_folder);
    environment.insert("GIT_CONFIG_NOSYSTEM", "1");
    environment.insert("GIT_CONFIG_GLOBAL", "/dev/null");
    environment.insert("GIT_ALLOC_LIMIT", "1g");
    if (call.seesObjectFolders) {
        QStringList quoted;
        for (QString folder : m_objectFolders)
            quoted << u'"' + folder.replace(u'\\', "\\\\").replace(u'"', "\\\"") + u'"';
        environment.insert("GIT_ALTERNATE_OBJECT_DIRECTORIES", quoted.join(u':'));
    }
    QProcess git;
    git.setProcessEnvironment(environment);
    git.setWorkingDirectory(m_folder);
    git.setStandardInputFile(call.inputFile.isEmpty() ? QProcess::nullDevice() : call.inputFile);
    git.setStandardErrorFile(m_folder + "/errors");
    git.start(m_git, call.arguments);
    if (!git.waitForStarted())
        return Error{Message::verbatim(git.errorString()), m_git};
    // A pipe in the place of an object's file would keep git waiting for ever.
    const QDeadlineTimer deadline(mostGitTime);
    while (git.state() != QProcess::NotRunning) {
        if (pollfd stop{m_stopSignal, POLLIN, 0}; deadline.hasExpired() || ::poll(&stop, 1, 0) > 0)
            git.kill();
        if (git.waitForReadyRead(200))
            consume(git.readAllStandardOutput());
        else
            git.waitForFinished(1);
    }
    consume(git.readAllStandardOutput());
    if (git.exitStatus() == QProcess::NormalExit && git.exitCode() == 0)
        return {};
    QFile errors(m_folder + "/errors");
    const QByteArray said = errors.open(QIODevice::ReadOnly) ? errors.readLine(300).trimmed() : QByteArray();
    return Error{Message::verbatim("git " + call.arguments.first() + ": " + QString::fromUtf8(said))};
}

Result<QByteArray> PushedObjects::outputOf(const Call &call) const
{
    QByteArray output;
    if (const Result<> ran = run(call, [&](QByteArrayView bytes) { output.append(bytes); }); !ran)
        return ran.error();
    return output;
}

Result<> PushedObjects::read(const QString &packFile, const MaskSet &secrets)
{
    const QByteArray config = "[core]\nrepositoryFormatVersion = 1\nbare = true\ncommitGraph = false\n"
                              "multiPackIndex = false\nbigFileThreshold = 16m\nfsync = none\n"
                              "[extensions]\nobjectFormat = " +
                              QByteArray(m_commands.usesSha256 ? "sha256\n" : "sha1\n");
    for (const Result<> &made : {makePrivateFolder(m_folder + "/objects/pack"), makePrivateFolder(m_folder + "/refs"),
                                 writeScratchFile(m_folder + "/HEAD", "ref: refs/heads/none\n"),
                                 writeScratchFile(m_folder + "/shallow", asLines(m_commands.shallow)),
                                 writeScratchFile(m_folder + "/config", config)}) {
        if (!made)
            return made;
    }
    const Result<QByteArrayList> bases = addedBases(packFile);
    if (!bases)
        return bases.error();
    return readObjects({{"cat-file", "--batch", "--batch-all-objects", "--unordered", "--buffer"}}, secrets, *bases);
}

// Stores the pack, and returns the objects that git had to append to it because its deltas build on them.
Result<QByteArrayList> PushedObjects::addedBases(const QString &packFile) const
{
    const QString stored = m_folder + "/objects/pack/pack-pushed";
    const Result<QByteArray> indexed =
        outputOf({{"index-pack", "--stdin", "--fix-thin", stored + ".pack"}, packFile, true});
    if (!indexed)
        return indexed.error();
    const qint64 endOfObjects = QFileInfo(packFile).size() - (m_commands.usesSha256 ? 32 : 20);
    QByteArrayList bases;
    QByteArray unread;
    const QString format = m_commands.usesSha256 ? "--object-format=sha256" : "--object-format=sha1";
    const Result<> listed = run({{"show-index", format}, stored + ".idx"}, [&](QByteArrayView bytes) {
        QByteArrayList lines = unread.append(bytes).split('\n');
        unread = lines.takeLast();
        for (const QByteArray &line : std::as_const(lines)) {
            if (const QByteArrayList words = line.split(' '); words.first().toLongLong() >= endOfObjects)
                bases << words.value(1);
        }
    });
    if (!listed)
        return listed.error();
    return bases;
}

Result<> PushedObjects::readObjects(const Call &call, const MaskSet &secrets, const QByteArrayList &leftOut)
{
    const QSet<QByteArray> skipped(leftOut.begin(), leftOut.end());
    std::string window;
    QByteArray commit;
    ObjectStream stream;
    stream.onPiece = [&](QByteArrayView piece, bool isLast) {
        if (skipped.contains(stream.header[0]))
            return;
        if (!secrets.isEmpty() && m_secretMask.isEmpty()) {
            window.append(piece.data(), piece.size());
            if (const std::vector<MaskSet::Match> found = secrets.find(window); !found.empty())
                m_secretMask = *found.front().mask;
            window.erase(0, isLast ? window.size() : secrets.unfinishedFrom(window));
        }
        if (stream.header[1] == "commit" && stream.header[2].toLongLong() <= mostCommitBytes) {
            commit.append(piece);
            if (isLast)
                addCommit(std::exchange(commit, {}));
        }
    };
    return run(call, [&](QByteArrayView bytes) { stream.feed(bytes); });
}

void PushedObjects::addCommit(const QByteArray &content)
{
    if (m_commits.size() >= mostPushedCommits)
        return;
    QCryptographicHash hash(m_commands.usesSha256 ? QCryptographicHash::Sha256 : QCryptographicHash::Sha1);
    hash.addData("commit " + QByteArray::number(content.size()) + '\0' + content);
    const qsizetype headerEnd = content.indexOf("\n\n");
    Commit commit;
    // Git knows only the parents that directly follow the tree.
    for (const QByteArray &line : content.left(headerEnd).split('\n').mid(1)) {
        if (!line.startsWith("parent "))
            break;
        commit.parents << line.sliced(7);
    }
    if (headerEnd >= 0)
        commit.subject = content.mid(headerEnd + 2, mostSubjectBytes).split('\n').first();
    m_commits.insert(hash.result().toHex(), commit);
}

// For commits that the server has already. Git only proposes them: the proof is walk(), over their real hashes.
Result<> PushedObjects::readCommitsBetween(const RefUpdate &update)
{
    const QString range = QString::fromLatin1(update.before + ".." + update.after);
    const Result<QByteArray> names =
        outputOf({{"rev-list", "--max-count=" + QString::number(mostPushedCommits), range}, {}, true});
    if (!names)
        return names.error();
    if (Result<> written = writeScratchFile(m_folder + "/wanted", *names); !written)
        return written;
    return readObjects({{"cat-file", "--batch", "--buffer"}, m_folder + "/wanted", true}, MaskSet(), {});
}

PushedObjects::Walk PushedObjects::walk(const RefUpdate &update) const
{
    Walk result;
    QByteArrayList queue{update.after};
    QSet<QByteArray> seen{update.after};
    while (!queue.isEmpty()) {
        const QByteArray name = queue.takeFirst();
        if (name == update.before) {
            result.hasReachedOld = true;
        } else if (const auto commit = m_commits.constFind(name); commit != m_commits.cend()) {
            result.commits << name;
            for (const QByteArray &parent : commit->parents) {
                if (!seen.contains(parent))
                    queue << parent;
                seen.insert(parent);
            }
        }
    }
    return result;
}

std::optional<qsizetype> PushedObjects::commitsGained(const RefUpdate &update)
{
    if (const Walk sent = walk(update); sent.hasReachedOld || update.before.isEmpty())
        return sent.commits.size();
    if (!readCommitsBetween(update))
        return std::nullopt;
    const Walk known = walk(update);
    return known.hasReachedOld ? std::optional(known.commits.size()) : std::nullopt;
}

QStringList PushedObjects::subjects(const RefUpdate &update) const
{
    QStringList lines;
    for (const QByteArray &name : walk(update).commits.mid(0, mostSubjects))
        lines << QString::fromUtf8(name.first(7) + ' ' + m_commits.value(name).subject);
    return lines;
}

} // namespace cordon
