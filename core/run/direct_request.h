#pragma once

#include "core/base/result.h"

namespace cordon {

/// What the window sends to cordon-direct, which runs it with RunMode::Direct.
struct DirectRequest {
    QString command;
    QString workspace;
    QString agent;
    QString reportFile;
    QString language; ///< The language of Cordon's own notices.

    [[nodiscard]] QByteArray serialized() const;
    static Result<DirectRequest> parse(QByteArrayView bytes);
};

/// The program that runs a DirectRequest. It lies beside the running program.
[[nodiscard]] QString directProgram();

} // namespace cordon
