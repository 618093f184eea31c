#include "core/guard/programs/variables.h"

#include "core/base/text.h"
#include "core/guard/programs/options.h"

#include <algorithm>

namespace cordon::guard {
namespace {

VariableUse useOfRead(const shell::Arguments &call)
{
    const bool isRead = call[0].text == "read";
    const OptionSyntax syntax = isRead ? OptionSyntax{{"-r", "-s"}, {"-a", "-d", "-n", "-N", "-p", "-t", "-u"}}
                                       : OptionSyntax{{"-t"}, {"-d", "-n", "-O", "-s", "-u"}};
    const ScannedOptions options = scanOptions(call, 1, syntax);
    VariableUse use{.isUnbounded = !options.allKnown};
    for (const auto &[option, value] : options.found) {
        if (option == "-a")
            use.names << value;
    }
    for (const shell::Argument &operand : call.mid(options.ends[0]))
        use.names << operand.text;
    return use;
}

VariableUse useOfDeclaration(const shell::Arguments &call)
{
    VariableUse use{.exports = call[0].text == "export"};
    for (const shell::Argument &argument : call.mid(1)) {
        const QString value = argument.text.section(u'=', 1);
        // A value of the form (…) is evaluated if the variable is an array. Unless the word is an assignment as it
        // stands, which is not known here, a value that is not quoted may also be split into more names.
        use.isUnbounded |= argument.splits || value.startsWith(u'(') || (argument.isOpen && !use.exports);
        if (argument.text != "-r" && argument.text != "-v")
            use.names << argument.text.section(u'=', 0, 0);
    }
    return use;
}

/// The conversion %n stores a count in the variable that its argument names.
bool storesCount(QStringView format)
{
    bool inConversion = false;
    for (const QChar character : format) {
        if (inConversion && character == u'n')
            return true;
        inConversion = inConversion ? QStringView(u"#'-+ 0123456789.*hjlLtz").contains(character) : character == u'%';
    }
    return false;
}

VariableUse useOfPrintf(const shell::Arguments &call)
{
    const ScannedOptions options = scanOptions(call, 1, {{}, {"-v"}});
    const qsizetype place = options.ends[0];
    const shell::Argument format = call.value(place);
    const bool hasOperands = place + 1 < call.size();
    VariableUse use;
    use.isUnbounded = format.splits || format.isGlob || (hasOperands && (format.isOpen || storesCount(format.text))) ||
                      (hasOperands && !options.allKnown && call[1].text.startsWith("-v"));
    for (const auto &option : options.found)
        use.names << option.second;
    return use;
}

/// `test -v 'a[$(command)]'` runs the command.
bool testMayEvaluate(const shell::Arguments &call)
{
    for (qsizetype i = 1; i < call.size(); ++i) {
        const shell::Argument following = call.value(i + 1);
        const bool mayAskForVariable = call[i].text == "-v" || call[i].text == "-R" || call[i].mayBeAnOption();
        if (call[i].splits ||
            (mayAskForVariable && (call[i].isGlob || following.isOpen || following.text.contains(u'['))))
            return true;
    }
    return false;
}

} // namespace

bool isPlainVariable(const QString &name)
{
    // Programs and shells do read these few names in small letters.
    static const QStringList special = {"_", "path", "cdpath", "fpath", "histchars", "auto_resume"};
    const bool isOrdinary = (name.size() == 1 || name == name.toLower()) && !special.contains(name) &&
                            !name.endsWith("_proxy") && !name.contains("_config_");
    return shell::isName(name) && isOrdinary;
}

bool isReservedVariable(const QString &name)
{
    static const QStringList patterns = builtInList("guard-reserved-variables.txt");
    const QString capitals = name.toUpper();
    return !shell::isName(name) || name == "auto_resume" ||
           std::ranges::any_of(patterns, [&](const QString &pattern) { return matchesGlob(pattern, capitals); });
}

bool isNumeric(const shell::Word &word)
{
    const QStringList command = word.pieces.size() == 1 ? producerWords(word.pieces[0]) : QStringList();
    if (command.value(0) == "seq")
        return std::ranges::all_of(command.mid(1), shell::isDigits);
    const shell::Argument value = shell::expandWhole(word);
    const QString &text = value.start;
    return !value.isOpen &&
           std::ranges::all_of(text, [](QChar c) { return QStringView(u"0123456789-{}.,").contains(c); });
}

VariableUse variableUseOf(const shell::Arguments &call)
{
    static const QStringList declarations = {"export", "declare", "typeset", "local", "readonly", "unset"};
    const QString &builtin = call[0].text;
    if (builtin == "read" || builtin == "mapfile" || builtin == "readarray")
        return useOfRead(call);
    if (declarations.contains(builtin))
        return useOfDeclaration(call);
    if (builtin == "printf")
        return useOfPrintf(call);
    if (builtin == "getopts")
        return {{call.value(2).text}, false, call.value(1).isOpen};
    return {.isUnbounded = builtin == "let" || ((builtin == "test" || builtin == "[") && testMayEvaluate(call))};
}

} // namespace cordon::guard
