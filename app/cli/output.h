#pragma once

#include "app/cli/command.h"

namespace cordon::cli {

// Standard output. Text that comes from a user or a file goes through visible() or a Message argument first.
void printLine(const QString &line);
void printLine(const Message &line);
void printJson(const nlohmann::json &json);
/// Aligned columns. Control characters in the cells are made visible here.
void printTable(const QList<QStringList> &rows);

/// "cordon: MESSAGE" on standard error.
void printNotice(const Message &notice);
/// Prints the error as a notice and returns `status`.
int fail(const Error &error, int status = Failure);
/// Prints the problem and where to find help, and returns `status`.
int usageError(const QString &command, const Message &problem, int status = BadUsage);

} // namespace cordon::cli
