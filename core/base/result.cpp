#include "core/base/result.h"

#include <cerrno>

namespace cordon {

Message Error::message() const
{
    if (file.isEmpty())
        return cause;
    QString place = file;
    if (line > 0)
        place += u':' + QString::number(line);
    if (line > 0 && column > 0)
        place += u':' + QString::number(column);
    return Message("Error", "%1: %2").arg(place).arg(cause);
}

Error systemError(const Message &action, const QString &file)
{
    return {action.arg(qt_error_string(errno)), file};
}

} // namespace cordon
