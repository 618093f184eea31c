#include "app/cli/output.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"

#include <cerrno>
#include <cstdlib>

namespace cordon::cli {
namespace {

void printBytes(const QByteArray &bytes)
{
    if (writeAll(STDOUT_FILENO, bytes))
        return;
    // Output that was cut short must not pass for the whole answer. A reader that left needs no explanation.
    if (errno != EPIPE)
        printNotice(systemError(msg("Cli", "Cannot write the output: %1")).message());
    std::_Exit(Failure);
}

} // namespace

void printLine(const QString &line)
{
    printBytes(line.toUtf8() + '\n');
}

void printLine(const Message &line)
{
    printLine(line.text());
}

void printJson(const Json &json)
{
    printBytes(dumpJson(json, 2) + '\n');
}

void printTable(const QList<QStringList> &rows)
{
    QList<qsizetype> widths;
    for (const QStringList &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], visible(row[column]).size());
    }
    for (const QStringList &row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += visible(row[column]).leftJustified(column + 1 < row.size() ? widths[column] + 2 : 0);
        while (line.endsWith(u' '))
            line.chop(1);
        printLine(line);
    }
}

void printNotice(const Message &notice)
{
    // There is nowhere left to report that standard error failed.
    std::ignore = writeAll(STDERR_FILENO, "cordon: " + notice.text().toUtf8() + '\n');
}

int fail(const Error &error, int status)
{
    printNotice(error.message());
    return status;
}

int usageError(const QString &command, const Message &problem, int status)
{
    printNotice(problem);
    printNotice(msg("Cli", "See “cordon %1 --help”.").arg(command));
    return status;
}

} // namespace cordon::cli
