#include "app/cli/command.h"

#include "app/cli/output.h"
#include "app/i18n/language.h"

#include <QCommandLineParser>
#include <algorithm>

namespace cordon::cli {
namespace {

std::vector<Command (*)()> &registry()
{
    static std::vector<Command (*)()> commands;
    return commands;
}

void printHelp(const Command &command)
{
    printLine(command.summary);
    printLine(QString());
    for (const QString &form : command.usage)
        printLine(QString("  cordon %1 %2").arg(command.name, form));
    QList<QStringList> rows;
    for (const Option &option : command.options)
        rows << QStringList{"  " + option.flags().join(", ") + u' ' + option.valueName, option.help.text()};
    if (!rows.isEmpty())
        printLine(QString());
    printTable(rows);
}

int parseAndRun(const Command &command, const QByteArrayList &arguments)
{
    QCommandLineParser parser;
    parser.addOption(QCommandLineOption(QStringList{"help", "h"}));
    for (const Option &option : command.options)
        parser.addOption(QCommandLineOption(option.names, {}, option.valueName));
    if (command.passesArgumentsOn)
        parser.setOptionsAfterPositionalArgumentsMode(QCommandLineParser::ParseAsPositionalArguments);

    // Latin-1 carries any byte through the parser unchanged.
    QStringList words;
    for (const QByteArray &argument : arguments)
        words << QString::fromLatin1(argument);
    if (!parser.parse(words)) {
        installLanguage(installedLanguage()); // With Qt's own sentences, which nothing else here needs.
        parser.parse(words);
        return usageError(command.name, Message::verbatim(parser.errorText()), command.badUsageStatus);
    }
    if (parser.isSet("help")) {
        printHelp(command);
        return Success;
    }

    const Result<Host> host = Host::fromEnvironment(QProcessEnvironment::systemEnvironment());
    if (!host)
        return fail(host.error(), command.badUsageStatus);
    Invocation invocation{*host, {}, {}};
    for (const QString &word : parser.positionalArguments())
        invocation.positional << word.toLatin1();
    for (const Option &option : command.options) {
        const QString &name = option.names.first();
        if (!parser.isSet(name))
            continue;
        QByteArrayList &values = invocation.options[name];
        for (const QString &value : option.valueName.isEmpty() ? QStringList() : parser.values(name))
            values << value.toLatin1();
    }
    return command.run(invocation);
}

} // namespace

QList<Command> allCommands()
{
    QList<Command> commands;
    for (const auto describe : registry())
        commands << describe();
    std::ranges::sort(commands, {}, &Command::name);
    return commands;
}

QStringList Option::flags() const
{
    QStringList result;
    for (const QString &name : names)
        result << (name.size() == 1 ? "-" : "--") + name;
    return result;
}

QByteArray Invocation::bytes(const QString &option) const
{
    const QByteArrayList given = options.value(option);
    return given.isEmpty() ? QByteArray() : given.last();
}

QStringList Invocation::values(const QString &option) const
{
    QStringList result;
    for (const QByteArray &given : options.value(option))
        result << QString::fromUtf8(given);
    return result;
}

Option jsonOption()
{
    return {{"json"}, msg("Cli", "Print JSON."), {}};
}

Option workspaceOption()
{
    return {{"workspace"}, msg("Cli", "Use this workspace instead of the current repository."), "DIR"};
}

Option settingsOption()
{
    return {{"settings"}, msg("Cli", "Apply this settings file over the user's and the project's."), "FILE"};
}

bool registerCommand(Command (*describe)()) noexcept
{
    registry().push_back(describe);
    return true;
}

void printOverview()
{
    printLine(msg("Cli", "Cordon reviews, sandboxes and audits the shell commands of coding agents."));
    printLine(QString());
    QList<QStringList> rows{{"  cordon", msg("Cli", "Open the control center.").text()}};
    for (const Command &command : allCommands())
        rows << QStringList{"  cordon " + command.name, command.summary.text()};
    printTable(rows);
    printLine(QString());
    printLine(msg("Cli", "Add --help to a command to see its options."));
}

int dispatch(const QByteArrayList &arguments)
{
    QByteArrayList words = arguments;
    if (words.size() > 1 && words.first() == "--json")
        words.swapItemsAt(0, 1);
    const QString name = QString::fromUtf8(words.value(0));
    for (const auto describe : registry()) {
        if (const Command command = describe(); command.name == name)
            return parseAndRun(command, words);
    }
    return fail({msg("Cli", "There is no command “%1”. See “cordon --help”.").arg(name)}, BadUsage);
}

} // namespace cordon::cli
