#include "core/secrets/dotenv_finder.h"

#include "core/base/files.h"
#include "core/secrets/dotenv.h"

#include <QFile>
#include <QFileInfo>
#include <algorithm>
#include <charconv>
#include <deque>
#include <filesystem>
#include <set>

namespace cordon {
namespace {

// The cache is a list of fields that each end in a NUL. After the version, each folder has its path, the two numbers of
// its stamp, the names of its subfolders, an empty field, the names of its files, and an empty field.
constexpr std::string_view cacheVersion = "v1";
constexpr qint64 largestCache = 256LL << 20;
constexpr qint64 largeCache = 48LL << 10; // About 500 folders.

std::string_view takeField(std::string_view &rest)
{
    const std::string_view field = rest.substr(0, rest.find('\0'));
    rest.remove_prefix(std::min(field.size() + 1, rest.size()));
    return field;
}

template <typename Number>
void takeNumber(std::string_view &rest, Number &number)
{
    const std::string_view field = takeField(rest);
    std::from_chars(field.data(), field.data() + field.size(), number);
}

} // namespace

DotenvFinder::DotenvFinder(const QString &root, QString cacheFile)
    : m_root(QFile::encodeName(root).toStdString()), m_cacheFile(std::move(cacheFile))
{
}

bool DotenvFinder::isLarge() const
{
    return QFileInfo(m_cacheFile).size() > largeCache;
}

// A cache that is missing, cut short or of another version only makes the search list every folder.
void DotenvFinder::load()
{
    const QByteArray content = readFileIfPresent(m_cacheFile, largestCache).valueOr({}).value_or("");
    std::string_view rest(content.constData(), content.size());
    if (takeField(rest) != cacheVersion || !rest.ends_with(cacheVersion))
        return;
    for (rest.remove_suffix(cacheVersion.size()); !rest.empty();) {
        Folder &folder = m_folders.emplace_hint(m_folders.end(), takeField(rest), Folder())->second;
        takeNumber(rest, folder.stamp.changed);
        takeNumber(rest, folder.stamp.inode);
        for (std::vector<std::string> *names : {&folder.folders, &folder.files}) {
            for (std::string_view name; !(name = takeField(rest)).empty();)
                names->emplace_back(name);
        }
    }
}

void DotenvFinder::save()
{
    if (!std::exchange(m_hasChanged, false))
        return;
    std::string content;
    const auto add = [&](std::string_view field) { content.append(field).push_back('\0'); };
    add(cacheVersion);
    for (const auto &[path, folder] : m_folders) {
        add(path);
        add(std::to_string(folder.stamp.changed));
        add(std::to_string(folder.stamp.inode));
        for (const std::vector<std::string> *names : {&folder.folders, &folder.files}) {
            std::ranges::for_each(*names, add);
            add({});
        }
    }
    std::ignore = replaceQuickly(m_cacheFile, content.append(cacheVersion));
}

DotenvFinder::Folder DotenvFinder::list(const std::string &path, FileStamp stamp) const
{
    Folder folder{stamp.toKeep(), {}, {}};
    bool isGenerated = false;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(path, error), end; entry != end; entry.increment(error)) {
        const std::string_view whole = entry->path().native();
        const std::string_view name = whole.substr(whole.rfind('/') + 1);
        isGenerated = isGenerated || name == "CACHEDIR.TAG" || name == "pyvenv.cfg" || name == "CMakeCache.txt";
        if (std::error_code ignored; !entry->is_symlink(ignored) && entry->is_directory(ignored)) {
            if (name != ".git" && name != "node_modules" && name != "__pycache__")
                folder.folders.emplace_back(name);
        } else if (dotenvKindOf(name) != DotenvKind::None) {
            folder.files.emplace_back(name);
        }
    }
    if (isGenerated && path != m_root) // A project may be built in its own root.
        folder.folders.clear();
    return folder;
}

QByteArrayList DotenvFinder::findBeside(const QByteArrayList &files) const
{
    std::set<std::string> folders{m_root};
    for (const QByteArray &file : files)
        folders.insert(file.left(file.lastIndexOf('/')).toStdString());
    QByteArrayList found;
    for (const std::string &path : folders) {
        for (const std::string &name : list(path, {}).files)
            found << QByteArray::fromStdString(path) + '/' + name.c_str();
    }
    return found;
}

QByteArrayList DotenvFinder::find()
{
    if (m_folders.empty())
        load();
    QByteArrayList files;
    std::map<std::string, Folder> earlier = std::exchange(m_folders, {});
    for (std::deque<std::string> queue{m_root}; !queue.empty() && m_folders.size() < mostFolders; queue.pop_front()) {
        const std::string &path = queue.front();
        const FileStamp stamp = FileStamp::of(path.c_str());
        auto known = earlier.extract(path);
        const bool isCurrent = known && known.mapped().stamp == stamp;
        m_hasChanged = m_hasChanged || !isCurrent;
        const Folder &folder = isCurrent ? m_folders.insert(std::move(known)).position->second
                                         : m_folders.emplace(path, list(path, stamp)).first->second;
        for (const std::string &name : folder.folders)
            queue.emplace_back(path).append("/").append(name);
        for (const std::string &name : folder.files)
            files << QByteArray::fromStdString(path) + '/' + name.c_str();
    }
    return files;
}

} // namespace cordon
