#pragma once

#include "core/base/result.h"
#include "core/base/unique_fd.h"
#include "core/process/outcome.h"

namespace cordon::cli {

/// The file of --report. Its place is settled before the run, since the command may then put a link there.
class ReportFile {
public:
    static Result<ReportFile> open(const QString &name);
    Result<> write(const RunOutcome &outcome) const;

private:
    QString m_path;
    UniqueFd m_stream; ///< For a pipe or a device, such as /dev/fd/3.
};

} // namespace cordon::cli
