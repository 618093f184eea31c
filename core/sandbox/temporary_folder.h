#pragma once

#include "core/base/host.h"
#include "core/base/unique_fd.h"

#include <memory>

namespace cordon {

/// One run's private temporary folder. It is removed with this object, along with those that killed runs left.
class TemporaryFolder {
public:
    static Result<std::unique_ptr<TemporaryFolder>> create(const Host &host);
    TemporaryFolder(QString path, UniqueFd lock) : m_path(std::move(path)), m_lock(std::move(lock)) {}
    ~TemporaryFolder();
    Q_DISABLE_COPY_MOVE(TemporaryFolder)

    [[nodiscard]] const QString &path() const { return m_path; }
    /// While any process holds this descriptor, no other run sweeps the folder away.
    [[nodiscard]] int lock() const { return m_lock.get(); }

private:
    QString m_path;
    UniqueFd m_lock;
};

} // namespace cordon
