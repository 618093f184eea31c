#include "core/run/request.h"

#include "core/base/paths.h"
#include "core/base/text.h"

namespace cordon {

QString RunRequest::commandText() const
{
    return QString::fromUtf8(text ? *text : shellJoin(program));
}

QStringList RunRequest::assignmentTexts() const
{
    QStringList texts;
    for (const QByteArray &assignment : assignments)
        texts << QString::fromUtf8(assignment);
    return texts;
}

QByteArrayList RunRequest::arguments() const
{
    if (!text)
        return program;
    QByteArrayList parts{prologue, "eval -- " + shellQuote(*text), epilogue};
    parts.removeAll(QByteArray());
    const QByteArray script = parts.size() == 1 ? *text : parts.join("; ");
    // PATH may lead into the workspace. Without --norc, bash would read ~/.bashrc when its input is a socket.
    return {pathExists("/bin/bash") ? "/bin/bash" : "bash", "--noprofile", "--norc", "-c", "--", script};
}

} // namespace cordon
