#include "core/git/held_files.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/git/checkout.h"

#include <QCryptographicHash>
#include <QFile>
#include <algorithm>
#include <sys/stat.h>

namespace cordon {
namespace {

// The stored file is this, and then each path, all separated by NULs.
constexpr const char *heldFormat = "cordon-held-1";
constexpr qint64 maxProvenBytes = 128LL * 1024 * 1024;

QByteArray bytesOfView(std::string_view text)
{
    return {text.data(), qsizetype(text.size())};
}

bool isBlobOf(std::string_view object, const QByteArray &content)
{
    QCryptographicHash hash(object.size() == 20 ? QCryptographicHash::Sha1 : QCryptographicHash::Sha256);
    hash.addData(QByteArray("blob " + QByteArray::number(content.size()) + '\0'));
    hash.addData(content);
    return hash.result() == bytesOfView(object);
}

// Git stores a file as it is, with its line endings converted, or as the pointer of Git LFS.
bool isStoredAs(std::string_view object, const QByteArray &content)
{
    return isBlobOf(object, content) || isBlobOf(object, QByteArray(content).replace("\r\n", "\n")) ||
           isBlobOf(object, "version https://git-lfs.github.com/spec/v1\noid sha256:" + sha256(content).toLatin1() +
                                "\nsize " + QByteArray::number(content.size()) + '\n');
}

} // namespace

std::string HeldFiles::Checkout::nameOf(const QString &path) const
{
    return QFile::encodeName(path.mid(joinPath(root, {}).size())).toStdString();
}

bool HeldFiles::Checkout::proves(const TrackedFiles::File &entry)
{
    const QByteArray name = bytesOfView(entry.path);
    if (proven.contains(name))
        return true;
    const QString file = joinPath(root, QFile::decodeName(name));
    struct stat status {};
    // Git writes a size of zero for an entry that it has not compared with the disk.
    if (::lstat(QFile::encodeName(file), &status) != 0 || !S_ISREG(status.st_mode) || !isWithin(file, root) ||
        (entry.size != 0 && entry.size != static_cast<quint32>(status.st_size)) || realPath(file) != file)
        return false;
    const std::optional<QByteArray> content = readFileIfPresent(file, maxProvenBytes).valueOr(std::nullopt);
    if (!content || !isStoredAs(entry.object, *content))
        return false;
    // Anyone knows the blob of an empty file, so that says nothing about what the file will hold later.
    if (!content->isEmpty()) {
        proven << name;
        hasChanged = true;
    }
    return true;
}

HeldFiles::~HeldFiles()
{
    for (const auto &[root, checkout] : m_checkouts) {
        if (!checkout.hasChanged)
            continue;
        // An old list must not stay, since it may name a file that has left the index.
        const QByteArrayList fields = QByteArrayList{heldFormat} + checkout.proven.values();
        if (!saveFile(fileFor(checkout), fields.join('\0')))
            QFile::remove(fileFor(checkout));
    }
}

QString HeldFiles::fileFor(const Checkout &checkout) const
{
    return joinPath(m_folder, sha256(QFile::encodeName(checkout.root)) + u'.' + heldFormat);
}

HeldFiles::Checkout *HeldFiles::checkoutAt(const QString &folder, const QString &top)
{
    const QString root = checkoutAround(folder, top);
    if (root.isEmpty())
        return nullptr;
    const auto [place, isNew] = m_checkouts.try_emplace(root, root);
    Checkout &checkout = place->second;
    if (!isNew)
        return &checkout;
    const QByteArrayList fields =
        readFileIfPresent(fileFor(checkout), maxProvenBytes).valueOr(std::nullopt).value_or(QByteArray()).split('\0');
    for (const QByteArray &name : fields.first() == heldFormat ? fields.mid(1) : QByteArrayList()) {
        if (checkout.tracked.at(name.toStdString()).empty())
            checkout.hasChanged = true;
        else
            checkout.proven << name;
    }
    return &checkout;
}

bool HeldFiles::holds(const QString &file, const QString &top)
{
    Checkout *checkout = checkoutAt(parentOf(file), top);
    if (!checkout)
        return false;
    const std::string name = checkout->nameOf(file);
    return std::ranges::any_of(checkout->tracked.at(name), [&](const TrackedFiles::File &entry) {
        return entry.path == name && checkout->proves(entry);
    });
}

bool HeldFiles::holdsAnyBelow(const QString &folder, const QString &top)
{
    Checkout *checkout = checkoutAt(folder, top);
    if (!checkout)
        return false;
    return std::ranges::any_of(checkout->tracked.below(checkout->nameOf(folder)), [&](const TrackedFiles::File &entry) {
        const QString path = joinPath(checkout->root, QFile::decodeName(bytesOfView(entry.path)));
        if (!isWithin(parentOf(path), folder))
            return false;
        if (entry.isSubmodule)
            return realPath(path) == path && holdsAnyBelow(path, path);
        return checkout->proves(entry);
    });
}

bool HeldFiles::lists(const QString &path, const QString &top)
{
    const Checkout *checkout = checkoutAt(parentOf(path), top);
    return checkout && (!checkout->tracked.at(checkout->nameOf(path)).empty() ||
                        !checkout->tracked.below(checkout->nameOf(path)).empty());
}

} // namespace cordon
