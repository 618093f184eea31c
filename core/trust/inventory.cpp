#include "core/trust/inventory.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/settings/settings_file.h"
#include "core/trust/catalogue.h"
#include "core/trust/content.h"

#include <QFile>
#include <climits>
#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

namespace cordon {
namespace {

using ItemForm = TrustItem::Form;

/// Parsers disagree on whether a bare carriage return ends a comment, so such a file counts byte for byte.
bool isUnambiguous(const QByteArray &bytes)
{
    return bytes.count('\r') == bytes.count("\r\n");
}

QByteArray canonicalText(const Json &json)
{
    return dumpJson(json, 2) + '\n';
}

class ProtectedScanner {
public:
    ProtectedScanner(const QString &workspace, const std::vector<SettingsFile> &loaded, ScanExtent extent)
        : m_workspace(workspace), m_root(QFile::encodeName(joinPath(workspace, {}))), m_loaded(loaded), m_extent(extent)
    {
    }

    Inventory scan(bool isHome)
    {
        for (const auto &[name, role] : m_catalogue.folders.asKeyValueRange()) {
            struct stat status {};
            if (::lstat(m_root + name, &status) != 0 || S_ISSOCK(status.st_mode))
                continue;
            m_inventory.folders << name;
            if (role == u"editor-folder")
                settings(placeAt(name + "/settings.json", "settings"), KeySet::Editors);
            else if (!isHome || name == ".cordon") // In HOME the others hold the user's own global files.
                agentFolder(placeAt(name, role));
        }
        for (const auto &[path, role] : m_catalogue.rootPaths.asKeyValueRange()) {
            const QByteArray top = path.left(path.indexOf('/'));
            if (!m_catalogue.folders.contains(top) || m_inventory.folders.contains(top))
                visit(placeAt(path, role));
        }
        if (!std::ranges::is_sorted(m_inventory.items, isBefore))
            std::ranges::stable_sort(m_inventory.items, isBefore);
        return std::move(m_inventory);
    }

private:
    struct Place {
        int folder = AT_FDCWD;
        QByteArray name; ///< In `folder`.
        QByteArray path; ///< From the workspace's root.
        QString role;
        int depth = 0;
        bool isOutside = false;
    };

    enum class KeySet { Agents, Editors };

    /// A link in place of the folder that holds it may lead out of the workspace.
    [[nodiscard]] Place placeAt(const QByteArray &path, const QString &role) const
    {
        const qsizetype slash = path.indexOf('/');
        struct stat status {};
        const bool isLinked = slash > 0 && ::lstat(m_root + path.left(slash), &status) == 0 && S_ISLNK(status.st_mode);
        return {AT_FDCWD, m_root + path, path, role, 0, isLinked && !isWithin(realLocation(path), m_workspace)};
    }

    static bool isBefore(const TrustItem &left, const TrustItem &right)
    {
        return left.path == right.path ? left.id() < right.id() : left.path < right.path;
    }

    [[nodiscard]] bool isDone() const
    {
        return m_isOverLimit || (m_extent == ScanExtent::FirstItem && !m_inventory.items.empty());
    }

    [[nodiscard]] QString realLocation(const QByteArray &path) const
    {
        std::array<char, PATH_MAX> real{};
        return ::realpath(m_root + path, real.data()) ? QFile::decodeName(real.data()) : m_workspace;
    }

    TrustItem &add(const Place &place, ItemForm form)
    {
        m_isOverLimit = m_isOverLimit || form == ItemForm::OverLimit;
        return m_inventory.items.emplace_back(TrustItem{place.path, {}, place.role, form});
    }

    /// Follows a link and records it. False if there is nothing more to look at.
    bool examine(Place &place, struct stat &status)
    {
        if (isDone())
            return false;
        bool exists = ::fstatat(place.folder, place.name, &status, AT_SYMLINK_NOFOLLOW) == 0;
        if (exists && S_ISLNK(status.st_mode)) {
            if (++m_links > maxProtectedLinks) {
                add(place, ItemForm::OverLimit);
                return false;
            }
            std::array<char, PATH_MAX> target{};
            const ssize_t length = ::readlinkat(place.folder, place.name, target.data(), target.size());
            add(place, ItemForm::Link).content = QByteArray(target.data(), std::max<ssize_t>(length, 0));
            const QString real = realLocation(place.path);
            place.isOutside = !isWithin(real, m_workspace);
            exists = ::fstatat(place.folder, place.name, &status, 0) == 0;
            if (exists && isWithin(m_workspace, real)) {
                add(place, ItemForm::Loop);
                return false;
            }
        }
        if (!exists && errno != ENOENT && errno != ENOTDIR)
            add(place, errno == ELOOP ? ItemForm::Loop : ItemForm::Unreadable);
        return exists && !S_ISSOCK(status.st_mode); // A socket has no content to trust.
    }

    void visit(Place place)
    {
        struct stat status {};
        if (!examine(place, status))
            return;
        if (S_ISDIR(status.st_mode))
            forEachChild(place, status, [this](const Place &child) { visit(child); });
        else if (S_ISREG(status.st_mode))
            file(place, status);
        else
            add(place, ItemForm::Special);
    }

    void forEachChild(const Place &place, const struct stat &status, const std::function<void(Place)> &handle)
    {
        const std::pair identity{status.st_dev, status.st_ino};
        if (m_ancestors.contains(identity) || place.depth >= maxProtectedDepth) {
            add(place, m_ancestors.contains(identity) ? ItemForm::Loop : ItemForm::OverLimit);
            return;
        }
        UniqueFd descriptor(::openat(place.folder, place.name, O_RDONLY | O_DIRECTORY | O_CLOEXEC));
        const std::unique_ptr<DIR, int (*)(DIR *)> folder(::fdopendir(descriptor.get()), ::closedir);
        if (!folder) {
            add(place, ItemForm::Unreadable);
            return;
        }
        const int opened = descriptor.release();
        QByteArrayList names;
        errno = 0;
        for (const dirent *entry = nullptr; m_files <= maxProtectedFiles && (entry = ::readdir(folder.get()));) {
            if (const std::string_view name = entry->d_name; name != "." && name != "..") {
                names << entry->d_name;
                ++m_files;
            }
        }
        if (errno != 0 || m_files > maxProtectedFiles) {
            add(place, errno != 0 ? ItemForm::Unreadable : ItemForm::OverLimit);
            return;
        }
        std::sort(names.begin(), names.end());
        m_ancestors << identity;
        for (const QByteArray &name : names)
            handle({opened, name, place.path + '/' + name, place.role, place.depth + 1, place.isOutside});
        m_ancestors.removeLast();
    }

    void agentFolder(Place place)
    {
        const int linksBefore = m_links;
        struct stat status {};
        if (!examine(place, status) || !S_ISDIR(status.st_mode))
            return;
        const bool isSurface = m_extent == ScanExtent::Surface && m_links == linksBefore;
        forEachChild(place, status, [&](Place child) {
            child.depth = 0;
            child.role = m_catalogue.roleInAgentFolder(child.name);
            struct stat found {};
            if (child.name == "settings.json" || child.name == "settings.local.json") {
                child.role = "settings";
                settings(child, KeySet::Agents);
            } else if (!child.role.isEmpty() && isSurface &&
                       ::fstatat(child.folder, child.name, &found, AT_SYMLINK_NOFOLLOW) == 0 &&
                       S_ISDIR(found.st_mode)) {
                stamp(add(child, ItemForm::Text), found);
            } else if (!child.role.isEmpty()) {
                visit(child);
            } else if (::fstatat(child.folder, child.name, &found, 0) == 0 && S_ISREG(found.st_mode) &&
                       (found.st_mode & S_IXUSR) != 0) {
                child.role = "helper";
                visit(child);
            }
        });
    }

    void file(const Place &place, const struct stat &status)
    {
        m_bytes += status.st_size;
        if (m_bytes > maxProtectedBytes) {
            add(place, ItemForm::OverLimit).size = status.st_size;
            return;
        }
        TrustItem &item = add(place, place.isOutside ? ItemForm::Outside : ItemForm::Text);
        item.isExecutable = (status.st_mode & S_IXUSR) != 0; // The one bit that git keeps.
        item.size = status.st_size;
        constexpr qint64 readAtOnce = 256LL * 1024;
        if (place.depth > 0 || status.st_size > readAtOnce || m_extent == ScanExtent::FirstItem) {
            stamp(item, status);
            return;
        }
        readItemContent(item, m_root);
        if (item.form == ItemForm::Text && item.path.endsWith(".json") && isUnambiguous(item.content)) {
            if (const Result<JsonDocument> document = JsonDocument::parse(item.content, {}))
                item.content = canonicalText(document->root.toJson());
        }
    }

    /// No program can set the time of the last change of status, as it can the time of modification.
    void stamp(TrustItem &item, const struct stat &status)
    {
#ifdef Q_OS_MACOS
        const timespec changed = status.st_ctimespec;
#else
        const timespec changed = status.st_ctim;
#endif
        const std::array<qint64, 5> facts{static_cast<qint64>(status.st_dev), static_cast<qint64>(status.st_ino),
                                          status.st_size, changed.tv_sec, changed.tv_nsec};
        item.stamp = QByteArray(reinterpret_cast<const char *>(facts.data()), sizeof(facts));
        m_inventory.isFresh = m_inventory.isFresh || changed.tv_sec + 2 >= m_now;
    }

    void settings(Place place, KeySet keys)
    {
        const QString path = QFile::decodeName(m_root + place.path);
        const auto loaded = std::ranges::find(m_loaded, Origin{Layer::Project, path}, &SettingsFile::origin);
        struct stat status {};
        const bool exists = examine(place, status);
        if (loaded != m_loaded.end()) {
            settingsKeysOf(place, loaded->document, keys);
        } else if (exists && !S_ISREG(status.st_mode)) {
            add(place, ItemForm::Special);
        } else if (exists) {
            if (const Result<JsonDocument> document = readSettingsDocument({Layer::Project, path}))
                settingsKeysOf(place, *document, keys);
            else
                file(place, status);
        }
    }

    void settingsKeysOf(const Place &place, const JsonDocument &document, KeySet keys)
    {
        if (!isUnambiguous(document.bytes))
            add(place, ItemForm::Text).content = document.bytes;
        if (keys == KeySet::Agents) {
            for (const auto &[key, role] : m_catalogue.keys.asKeyValueRange())
                addKey(place, key, role, document.root.findAll(key));
        }
        QMap<QString, std::vector<const JsonNode *>> flat;
        for (const JsonNode &node : document.root.children) {
            if (m_catalogue.flatKeys.contains(node.key) &&
                (keys == KeySet::Editors || !m_catalogue.keys.contains(node.key)))
                flat[node.key].push_back(&node);
        }
        for (const auto &[key, nodes] : flat.asKeyValueRange())
            addKey(place, key, m_catalogue.flatKeys.value(key), nodes);
    }

    void addKey(const Place &place, const QString &key, const QString &role, const std::vector<const JsonNode *> &nodes)
    {
        QByteArray content;
        for (const JsonNode *node : nodes) {
            const bool isContainer = node->type == JsonNode::Type::Array || node->type == JsonNode::Type::Object;
            if (!isContainer || !node->children.empty() || !content.isEmpty())
                content += canonicalText(node->toJson());
        }
        if (!content.isEmpty())
            m_inventory.items.push_back({place.path, key, role, ItemForm::Text, false, content.size(), content});
    }

    const ProtectedCatalogue &m_catalogue = protectedCatalogue();
    const QString &m_workspace;
    QByteArray m_root; // Ends in a slash.
    const std::vector<SettingsFile> &m_loaded;
    ScanExtent m_extent;
    time_t m_now = ::time(nullptr);
    QList<std::pair<dev_t, ino_t>> m_ancestors;
    int m_files = 0;
    int m_links = 0;
    qint64 m_bytes = 0;
    bool m_isOverLimit = false;
    Inventory m_inventory;
};

} // namespace

Inventory scanProtected(const Host &host, const QString &workspace, const std::vector<SettingsFile> &loaded,
                        ScanExtent extent)
{
    if (workspace.isEmpty())
        return {};
    return ProtectedScanner(workspace, loaded, extent).scan(workspace == host.home);
}

} // namespace cordon
