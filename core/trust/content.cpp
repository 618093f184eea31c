#include "core/trust/content.h"

#include "core/base/files.h"
#include "core/base/paths.h"

#include <QCryptographicHash>
#include <QFile>
#include <fcntl.h>
#include <sys/stat.h>

namespace cordon {

void readItemContent(TrustItem &item, const QByteArray &root)
{
    using Form = TrustItem::Form;
    item.stamp.clear();
    const UniqueFd descriptor(::open(root + item.path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY));
    struct stat status {};
    QFile file;
    bool isRead = descriptor && ::fstat(descriptor.get(), &status) == 0 && S_ISREG(status.st_mode) &&
                  status.st_size <= maxProtectedBytes &&
                  file.open(descriptor.get(), QIODevice::ReadOnly | QIODevice::Unbuffered);
    if (isRead && item.form == Form::Text && status.st_size <= maxShownBytes) {
        item.content = file.read(status.st_size);
        isRead = item.content.size() == status.st_size;
        if (item.content.contains('\0')) {
            item.form = Form::Binary;
            item.digest = sha256(std::exchange(item.content, {}));
        }
    } else if (isRead) {
        QCryptographicHash hash(QCryptographicHash::Sha256);
        for (qint64 left = status.st_size; isRead && left > 0;) {
            const QByteArray block = file.read(std::min(left, maxShownBytes));
            hash.addData(block);
            left -= block.size();
            isRead = !block.isEmpty();
        }
        item.digest = QString::fromLatin1(hash.result().toHex());
        item.form = item.form == Form::Text ? Form::Large : item.form;
    }
    if (!isRead)
        item.form = Form::Unreadable;
}

void readContents(TrustItems &items, const QString &workspace)
{
    const QByteArray root = QFile::encodeName(joinPath(workspace, {}));
    for (TrustItem &item : items) {
        if (!item.stamp.isEmpty())
            readItemContent(item, root);
        if (item.digest.isEmpty() && !item.blocksApproval())
            item.digest = sha256(item.content);
    }
}

QString fingerprintOf(const TrustItems &items)
{
    QByteArray listing = "cordon-trust-1\n";
    for (const TrustItem &item : items) {
        const char *form = item.blocksApproval() ? " unseen " : item.isExecutable ? " executable " : " plain ";
        listing += item.id().toHex() + form + item.digest.toLatin1() + '\n';
    }
    return sha256(listing);
}

} // namespace cordon
