#pragma once

#include "core/secrets/file_stamp.h"

#include <QByteArrayList>
#include <QString>
#include <map>
#include <string>
#include <vector>

namespace cordon {

/// Finds the dotenv files and their templates below one folder. It lists a folder only when that has changed since the
/// last search, by this process or an earlier one.
class DotenvFinder {
public:
    /// A tree with more folders is searched only that far, the shallowest first.
    static constexpr size_t mostFolders = 200'000;

    DotenvFinder(const QString &root, QString cacheFile);

    /// Whether the last search, which may be an earlier process's, had so many folders that a launch should not wait
    /// for the next.
    [[nodiscard]] bool isLarge() const;
    /// Absolute paths. Git's folder, dependency folders and links to folders are left out.
    [[nodiscard]] QByteArrayList find();
    /// Only the files that lie directly in the root or beside one of these files. It needs no cache.
    [[nodiscard]] QByteArrayList findBeside(const QByteArrayList &files) const;
    /// Writes the cache, if it has changed.
    void save();

private:
    struct Folder {
        FileStamp stamp;
        std::vector<std::string> folders;
        std::vector<std::string> files;
    };

    void load();
    [[nodiscard]] Folder list(const std::string &path, FileStamp stamp) const;

    std::string m_root;
    QString m_cacheFile;
    std::map<std::string, Folder> m_folders; // By absolute path.
    bool m_hasChanged = false;
};

} // namespace cordon
