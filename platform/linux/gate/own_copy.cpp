#include "platform/linux/gate/own_copy.h"

#include "core/base/files.h"

#include <QRandomGenerator>

#include <array>
#include <functional>

#include <fcntl.h>
#include <linux/fs.h>
#include <sys/ioctl.h>
#include <sys/sendfile.h>

namespace cordon {
namespace {

bool replaceWithDraft(const Lookup &target, mode_t mode, const std::function<bool(int)> &fill)
{
    const int folder = target.folder.get();
    const QByteArray name = gateDraftPrefix + QByteArray::number(QRandomGenerator::system()->generate64(), 36);
    const UniqueFd draft = openWithoutLinks(folder, name, O_WRONLY | O_CREAT | O_EXCL, 0600);
    if (!draft)
        return false;
    if (fill(draft.get()) && ::fchmod(draft.get(), mode & 07777) == 0 &&
        ::renameat(folder, name, folder, target.name) == 0)
        return true;
    const int error = errno;
    ::unlinkat(folder, name, 0);
    errno = error;
    return false;
}

bool copyContent(int from, int to)
{
    if (::ioctl(to, FICLONE, from) == 0)
        return true;
    ssize_t copied = 0;
    while ((copied = ::sendfile(to, from, nullptr, 1 << 30)) > 0) {
    }
    return copied == 0;
}

} // namespace

bool replaceWithOwnCopy(const Lookup &file, bool keepsContent)
{
    const struct stat &status = *file.spot.status;
    const UniqueFd old =
        keepsContent ? openWithoutLinks(file.folder.get(), file.name, O_RDONLY | O_NONBLOCK) : UniqueFd();
    return (old || !keepsContent) && replaceWithDraft(file, status.st_mode, [&](int draft) {
               const std::array times{status.st_atim, status.st_mtim};
               return (!old || copyContent(old.get(), draft)) && ::futimens(draft, times.data()) == 0;
           });
}

bool replaceWithBytes(const Lookup &target, const QByteArray &bytes, mode_t mode)
{
    return replaceWithDraft(target, mode, [&](int draft) { return writeAll(draft, bytes); });
}

} // namespace cordon
