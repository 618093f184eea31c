#include "core/secrets/project_secrets.h"

#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/base/paths.h"
#include "core/secrets/dotenv.h"

#include <QFile>
#include <algorithm>
#include <fcntl.h>
#include <sys/stat.h>

namespace cordon {
namespace {

constexpr qint64 mostBytesOfDotenv = 1 << 20;

DotenvKind kindOfPath(const QByteArray &path)
{
    return dotenvKindOf(path.sliced(path.lastIndexOf('/') + 1).toStdString());
}

QString knownValuesFolder(const Host &host)
{
    return host.dataFolder + "/secrets";
}

// Each use of a root touches its lock. The files of a root all start with the same name.
void forgetUnusedRoots(const QString &folder)
{
    const qint64 oldest = FileStamp::now() - std::chrono::nanoseconds(KnownValues::keptFor).count();
    for (const FolderEntry &entry : listFolder(folder).valueOr({})) {
        const QString lock = joinPath(folder, entry.name.section(u'.', 0, 0) + ".json.lock");
        const qint64 used = FileStamp::of(QFile::encodeName(lock)).changed;
        if (used != 0 && used < oldest && !entry.name.endsWith(".lock"))
            QFile::remove(joinPath(folder, entry.name));
    }
}

} // namespace

Result<std::shared_ptr<ProjectSecrets>> ProjectSecrets::open(const Host &host, const SecretSources &sources)
{
    const QString folder = knownValuesFolder(host);
    if (const Result<> made = makePrivateFolder(folder); !made)
        return made.error();
    std::shared_ptr<ProjectSecrets> secrets(new ProjectSecrets(sources.mayRead));
    for (const QString &name : sources.variables)
        secrets->addSecrets(secretsInVariable(name.toUtf8(), host.environment.value(name).toUtf8()));
    for (const QString &written : sources.roots) {
        const QString path = realPath(written);
        const QString stem = joinPath(folder, sha256(path.toUtf8()).left(32));
        if (!pathExists(stem + ".folders"))
            forgetUnusedRoots(folder);
        Root &root = secrets->m_roots.emplace_back(Root{{path, stem + ".folders"}, stem + ".json", {}, {}});
        root.isSearched = !root.finder.isLarge();
        const Result<KnownValues> known = root.isSearched ? KnownValues() : KnownValues::read(root.valuesFile);
        if (!known)
            return known.error();
        QByteArrayList knownFiles;
        for (const FileSecret &found : known->secrets)
            knownFiles << found.file;
        const QByteArrayList files = root.isSearched ? root.finder.find() : root.finder.findBeside(knownFiles);
        if (const Result<> read = secrets->readFiles(root, files); !read)
            return read.error();
    }
    return secrets;
}

ProjectSecrets::~ProjectSecrets()
{
    for (Root &root : m_roots)
        root.finder.save();
}

bool ProjectSecrets::hasNone() const
{
    const std::lock_guard lock(m_mutex);
    return m_secrets.isEmpty() && std::ranges::all_of(m_roots, &Root::isSearched);
}

std::shared_ptr<const MaskSet> ProjectSecrets::current()
{
    const std::lock_guard lock(m_mutex);
    for (Root &root : m_roots) {
        const QByteArrayList files = root.finder.find();
        const auto isUnchanged = [](const QByteArray &file, const auto &read) {
            return file == read.first && FileStamp::of(file) == read.second;
        };
        // What cannot be saved is masked in this run all the same, and the next launch reports the failure.
        if (!std::exchange(root.isSearched, true) || !std::ranges::equal(files, root.files, isUnchanged))
            std::ignore = readFiles(root, files);
    }
    if (!m_masks)
        m_masks = std::make_shared<const MaskSet>(spellingsOf(m_secrets));
    return m_masks;
}

QList<FileSecret> ProjectSecrets::inFiles() const
{
    const std::lock_guard lock(m_mutex);
    QList<FileSecret> all;
    for (const Root &root : m_roots)
        all << root.known.secrets;
    return all;
}

Result<> ProjectSecrets::readFiles(Root &root, const QByteArrayList &files)
{
    // The files are read under the lock, so that a parallel run cannot record an older state of them afterwards.
    const Result<UniqueFd> lock = lockFile(root.valuesFile + ".lock", LockMode::Exclusive);
    if (lock)
        ::futimens(lock->get(), nullptr);
    const Result<KnownValues> stored = lock ? KnownValues::read(root.valuesFile) : lock.error();

    QList<FileSecret> present;
    root.files.clear();
    for (const QByteArray &file : files) {
        root.files.emplace_back(file, FileStamp::of(file).toKeep());
        for (const Secret &secret : secretsInDotenv(kindOfPath(file) == DotenvKind::Values ? contentOf(file) : ""))
            present << FileSecret{secret, file};
    }
    if (stored)
        root.known = *stored;
    root.known.update(present, [&](const QByteArray &value) { return isInTemplate(value, files); });
    for (const FileSecret &known : std::as_const(root.known.secrets))
        addSecrets({known.secret});
    if (!stored)
        return stored.error();
    return root.known == *stored ? Result<>() : root.known.write(root.valuesFile);
}

// What this user cannot read, a command cannot print. If it changes the mode first, the file's stamp changes.
QByteArray ProjectSecrets::contentOf(const QByteArray &file) const
{
    struct stat status {};
    if (::lstat(file, &status) != 0 || (S_ISLNK(status.st_mode) && !m_mayRead(realPath(QFile::decodeName(file)))))
        return {};
    // Password managers put a pipe in the place of .env. Opening it would take what is meant for the command.
    if (::stat(file, &status) != 0 || !S_ISREG(status.st_mode))
        return {};
    const UniqueFd descriptor(::open(file, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY));
    QByteArray content(std::min<qint64>(status.st_size, mostBytesOfDotenv), Qt::Uninitialized);
    content.resize(std::max<ssize_t>(::pread(descriptor.get(), content.data(), content.size(), 0), 0));
    return content;
}

bool ProjectSecrets::isInTemplate(const QByteArray &value, const QByteArrayList &files)
{
    return std::ranges::any_of(files, [&](const QByteArray &file) {
        const QByteArray content = kindOfPath(file) == DotenvKind::Template ? contentOf(file) : QByteArray();
        // A template that the running command has written proves nothing.
        if (!content.contains(value) || FileStamp::of(file).changed >= m_opened)
            return false;
        if (!m_isTracked.contains(file))
            m_isTracked[file] = isTrackedContent(QFile::decodeName(file), content);
        return m_isTracked[file];
    });
}

void ProjectSecrets::addSecrets(const QList<Secret> &secrets)
{
    for (const Secret &secret : secrets) {
        if (m_values.contains(secret.value))
            continue;
        m_values << secret.value;
        m_secrets << secret;
        m_masks.reset();
    }
}

Result<> forgetSecretValues(const Host &host, const std::function<bool(const QByteArray &file)> &isForgotten)
{
    const QString folder = knownValuesFolder(host);
    const auto entries = listFolder(folder);
    if (!entries)
        return pathExists(folder) ? Result<>(entries.error()) : Result<>();
    Result<> whole;
    for (const FolderEntry &entry : *entries) {
        if (!entry.name.endsWith(".json"))
            continue;
        const QString file = joinPath(folder, entry.name);
        const Result<UniqueFd> lock = lockFile(file + ".lock", LockMode::Exclusive);
        Result<KnownValues> known = lock ? KnownValues::read(file) : lock.error();
        if (!known) {
            whole = known.error();
        } else if (known->secrets.removeIf([&](const FileSecret &secret) { return isForgotten(secret.file); }) > 0) {
            if (const Result<> written = known->write(file); !written)
                whole = written;
        }
    }
    return whole;
}

} // namespace cordon
