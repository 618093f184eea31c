#include "core/run/request.h"

#include "core/base/paths.h"
#include "core/base/text.h"

namespace cordon {

QString RunRequest::commandText() const
{
    return QString::fromUtf8(text ? *text : shellJoin(program));
}

QByteArrayList RunRequest::arguments() const
{
    if (!text)
        return program;
    const QByteArray script = epilogue.isEmpty() ? *text : "eval -- " + shellQuote(*text) + "; " + epilogue;
    // Not from PATH, which may lead into the workspace. --norc: bash reads ~/.bashrc when its input is a socket.
    return {pathExists("/bin/bash") ? "/bin/bash" : "bash", "--noprofile", "--norc", "-c", "--", script};
}

} // namespace cordon
