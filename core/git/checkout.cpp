#include "core/git/checkout.h"

#include "core/base/files.h"
#include "core/base/paths.h"

#include <QFile>

namespace cordon {
namespace {

QString followGitPointer(const QString &file, const QByteArray &prefix, const QString &otherwise)
{
    const QByteArray text = readFileIfPresent(file, 8192).valueOr(std::nullopt).value_or(QByteArray()).trimmed();
    if (text.isEmpty() || !text.startsWith(prefix))
        return otherwise;
    return realPath(joinPath(parentOf(file), QFile::decodeName(text.sliced(prefix.size()))));
}

} // namespace

QString checkoutAround(QString folder, const QString &top)
{
    for (; isWithin(folder, top); folder = parentOf(folder)) {
        if (pathExists(joinPath(folder, ".git")))
            return folder;
        if (folder == top)
            break;
    }
    return {};
}

QString gitFolderOfCheckout(const QString &checkout)
{
    const QString git = joinPath(checkout, ".git");
    return followGitPointer(git, "gitdir: ", git);
}

QString commonFolderOf(const QString &gitFolder)
{
    return followGitPointer(joinPath(gitFolder, "commondir"), {}, gitFolder);
}

} // namespace cordon
