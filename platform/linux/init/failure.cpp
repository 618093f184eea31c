#include "platform/linux/init/failure.h"

#include "platform/linux/control.h"

namespace cordon::init {

void require(bool condition, const char *step)
{
    if (condition)
        return;
    control::send(controlSocket, control::Type::SetupFailed, errno, step);
    ::_exit(125);
}

} // namespace cordon::init
