#include "app/cli/commands/generate/documents.h"
#include "core/base/text.h"
#include "core/settings/presets.h"

#include <map>

namespace cordon::cli {
namespace {

// The fixed words that can follow "COMMAND" or "COMMAND WORD", read from forms such as "preset NAME" and "bash|zsh".
std::map<QString, QStringList> fixedWords(const Command &command)
{
    std::map<QString, QStringList> words;
    for (const QString &form : command.usage) {
        const QString first = form.section(u' ', 0, 0);
        if (!first.isEmpty() && first[0].isLower())
            words[command.name] << first.split(u'|');
    }
    if (command.name == u"config") {
        for (const Preset &preset : presets())
            words["config preset"] << preset.name;
    }
    return words;
}

QString bashCase(const Command &command)
{
    QStringList flags{"--help"};
    std::map<QString, QStringList> takers;
    for (const Option &option : command.options) {
        flags << option.flags();
        if (!option.valueName.isEmpty())
            takers[option.valueName == u"DIR"    ? "folders"
                   : option.valueName == u"FILE" ? "files"
                                                 : "values"]
                << option.flags();
    }
    QString text = "    " + command.name + ")\n        flags='" + flags.join(u' ') + "'\n";
    for (const auto &[kind, names] : takers)
        text += "        " + kind + "='" + names.join(u' ') + "'\n";
    return text + "        ;;\n";
}

QString zshOption(const Option &option, const QString &flag)
{
    QString help = option.help.english();
    help.replace(u'[', "\\[").replace(u']', "\\]");
    QString spec = u'*' + flag + (flag.startsWith("--") && !option.valueName.isEmpty() ? "=[" : "[") + help + u']';
    if (option.valueName == u"DIR")
        spec += ":DIR:_files -/";
    else if (!option.valueName.isEmpty())
        spec += u':' + option.valueName + (option.valueName == u"FILE" ? ":_files" : ": ");
    return shellQuote(spec);
}

QString zshCase(const Command &command)
{
    QStringList specs{"_arguments -S --help"};
    for (const Option &option : command.options) {
        for (const QString &flag : option.flags())
            specs << zshOption(option, flag);
    }
    specs << (command.passesArgumentsOn ? "'*::program: _cordon_program'" : "'*:argument:_cordon_words'");
    return "    " + command.name + ")\n        " + specs.join(" \\\n            ") + "\n        ;;\n";
}

QString filled(const QString &form, const QList<Command> &commands, const QString &names,
               QString (*caseOf)(const Command &))
{
    QString cases;
    QString words;
    for (const Command &command : commands) {
        cases += caseOf(command);
        for (auto [before, choices] : fixedWords(command)) {
            choices.removeDuplicates();
            words += "    '" + before + "') choices='" + choices.join(u' ') + "' ;;\n";
        }
    }
    return QString::fromUtf8(builtInData(form))
        .replace("@NAMES@", names)
        .replace("@COMMANDS@\n", cases)
        .replace("@WORDS@\n", words)
        .trimmed();
}

} // namespace

QString bashCompletion(const QList<Command> &commands)
{
    QStringList names;
    for (const Command &command : commands)
        names << command.name;
    return filled("completion.bash.in", commands, names.join(u' '), bashCase);
}

QString zshCompletion(const QList<Command> &commands)
{
    QStringList names;
    for (const Command &command : commands)
        names << shellQuote(command.name + u':' + command.summary.english());
    return filled("completion.zsh.in", commands, names.join("\n        "), zshCase);
}

} // namespace cordon::cli
