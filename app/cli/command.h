#pragma once

#include "core/base/host.h"

#include <QByteArrayList>
#include <QHash>

namespace cordon::cli {

/// Exit statuses of every command but `run` and `hook`, which have their own.
enum ExitStatus { Success = 0, Failure = 1, BadUsage = 2 };

struct Option {
    QStringList names; ///< Without dashes. The first is the one that Invocation is asked for.
    Message help;
    QString valueName; ///< Empty for a switch.

    /// The names with their dashes.
    [[nodiscard]] QStringList flags() const;
};

/// A parsed command line. The bytes of each argument survive, whether or not they are UTF-8.
struct Invocation {
    Host host;
    QByteArrayList positional; ///< After the command's name.
    QHash<QString, QByteArrayList> options;

    [[nodiscard]] bool has(const QString &option) const { return options.contains(option); }
    [[nodiscard]] bool wantsJson() const { return has("json"); }
    /// The last value given, or an empty one.
    [[nodiscard]] QByteArray bytes(const QString &option) const;
    [[nodiscard]] QString value(const QString &option) const { return QString::fromUtf8(bytes(option)); }
    [[nodiscard]] QStringList values(const QString &option) const;
    /// A positional argument, or an empty string.
    [[nodiscard]] QString word(qsizetype index) const { return QString::fromUtf8(positional.value(index)); }
};

/// One `cordon NAME` command. `--help` is implied.
struct Command {
    QString name;
    Message summary;
    QStringList usage; ///< Each form, without "cordon NAME".
    QList<Option> options;
    int (*run)(const Invocation &) = nullptr;
    int badUsageStatus = BadUsage;
    /// The first positional argument ends the options: the rest belongs to another program.
    bool passesArgumentsOn = false;
};

[[nodiscard]] Option jsonOption();
[[nodiscard]] Option workspaceOption();
[[nodiscard]] Option settingsOption();

/// Parses the arguments that follow the program's name and runs the command that they name.
int dispatch(const QByteArrayList &arguments);
void printOverview();
/// Sorted by name.
[[nodiscard]] QList<Command> allCommands();

bool registerCommand(Command (*describe)()) noexcept;

} // namespace cordon::cli

/// Adds the Command that `describe` returns to the program.
#define CORDON_COMMAND(describe) [[maybe_unused]] const bool describe##IsRegistered = registerCommand(describe);
