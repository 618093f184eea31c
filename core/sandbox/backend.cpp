#include "core/sandbox/backend.h"

#include <cerrno>

namespace cordon {

QByteArrayList Launch::variables() const
{
    QByteArrayList result;
    for (const QString &variable : environment.toStringList())
        result << variable.toUtf8();
    for (const QByteArray &assignment : assignments) {
        const QByteArray prefix = assignment.left(assignment.indexOf('=') + 1);
        result.removeIf([&](const QByteArray &variable) { return variable.startsWith(prefix); });
        result << assignment;
    }
    return result;
}

JobEnd JobEnd::notStarted(const QByteArray &program, int error)
{
    const QString name = QString::fromUtf8(program);
    if (error == ENOENT || error == ENOTDIR)
        return {Kind::NotFound, 0, msg("Run", "%1: command not found").arg(name)};
    return {Kind::Failed, 0, msg("Run", "Cannot start %1: %2").arg(name).arg(qt_error_string(error))};
}

} // namespace cordon
