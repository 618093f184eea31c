#include "core/doctor/read_exceptions.h"

#include "core/base/paths.h"
#include "core/run/run_plan.h"
#include "core/workspace/context.h"

namespace cordon {

Result<QStringList> overruledReadExceptions(const Context &context, const Backend &backend)
{
    const Result<FilePolicy> files = filePolicyFor(context, backend);
    if (!files)
        return files.error();
    QStringList overruled;
    for (const Entry &entry : context.settings.sandbox.filesystem.allowRead) {
        const QString path = expandPath(entry.text, context.host.home, context.workspace);
        if (pathExists(path) && files->access(path) < Access::Read)
            overruled << entry.text;
    }
    return overruled;
}

} // namespace cordon
