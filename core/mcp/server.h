#pragma once

#include "core/mcp/toolbox.h"

namespace cordon::mcp {

inline constexpr qsizetype maxMessageBytes = 4LL * 1024 * 1024;
inline constexpr size_t maxCallsAtOnce = 32;

/// Speaks the Model Context Protocol on standard input and output, until the input ends or a signal asks it to stop.
/// When it returns, nothing that it started is left. Needs a QCoreApplication.
void serve(const ServerOptions &options, const QString &version);

} // namespace cordon::mcp
