#include "app/cli/commands/run/report_file.h"

#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/base/json.h"
#include "core/base/paths.h"

#include <QFileInfo>
#include <fcntl.h>

namespace cordon::cli {

Result<ReportFile> ReportFile::open(const QString &name)
{
    ReportFile report;
    report.m_path = realPath(name);
    const QFileInfo file(name);
    const bool isStream = name.startsWith("/dev/") ? !name.startsWith("/dev/shm/") : file.exists() && !file.isFile();
    if (isStream)
        report.m_stream.reset(::open(QFile::encodeName(name), O_WRONLY | O_APPEND | O_CLOEXEC));
    if (isStream ? !report.m_stream : ::access(QFile::encodeName(parentOf(report.m_path)), W_OK) != 0)
        return systemError(msg("Cli", "Cannot write the report: %1"), name);
    return report;
}

Result<> ReportFile::write(const RunOutcome &outcome) const
{
    const QByteArray content = dumpJson(outcome.toJson(), 2) + '\n';
    if (m_stream)
        return writeAll(m_stream.get(), content) ? Result<>() : systemError(msg("Cli", "Cannot write the report: %1"));
    if (realPath(parentOf(m_path)) != parentOf(m_path))
        return Error{msg("Cli", "The report was not written, because its folder was replaced by a link."), m_path};
    if (!linkTarget(m_path).isEmpty() && !QFile::remove(m_path))
        return systemError(msg("Cli", "Cannot write the report: %1"), m_path);
    return saveFile(m_path, content);
}

} // namespace cordon::cli
