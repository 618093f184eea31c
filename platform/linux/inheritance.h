#pragma once

#include "core/base/files.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <vector>

namespace cordon {

/// A file without a name, to be read from its start.
[[nodiscard]] inline UniqueFd memoryFile(const QByteArray &content)
{
    UniqueFd file(::memfd_create("cordon", MFD_CLOEXEC));
    return file && writeAll(file.get(), content) && ::lseek(file.get(), 0, SEEK_SET) == 0 ? std::move(file)
                                                                                          : UniqueFd();
}

/// The descriptors that bubblewrap inherits besides the standard three. Each call returns the number to tell it.
class Inheritance {
public:
    QByteArray pass(int descriptor)
    {
        if (descriptor < 0)
            return "-1";
        const UniqueFd &copy = m_copies.emplace_back(::fcntl(descriptor, F_DUPFD_CLOEXEC, 3));
        failed = failed || !copy;
        return QByteArray::number(copy.get());
    }

    QByteArray passContent(const QByteArray &content)
    {
        const UniqueFd file = memoryFile(content);
        failed = failed || !file;
        return pass(file.get());
    }

    /// For the child. All others close, since Cordon's caller may wait for one that it has passed to Cordon.
    void keepAcrossExec() const
    {
        ::close_range(3, ~0U, CLOSE_RANGE_CLOEXEC);
        for (const UniqueFd &copy : m_copies)
            ::fcntl(copy.get(), F_SETFD, 0);
    }

    bool failed = false;

private:
    std::vector<UniqueFd> m_copies;
};

} // namespace cordon
