#include "core/guard/programs/wrappers.h"

#include "core/guard/programs/options.h"
#include "core/guard/programs/table.h"

#include <algorithm>

namespace cordon::guard {
namespace {

using shell::Argument;
using shell::Arguments;

Argument withText(Argument argument, const QString &text)
{
    argument.text = text;
    return argument;
}

bool isStandardInput(const Argument &file)
{
    return file.text.startsWith("/dev/") || file.text.startsWith("/proc/") || file.text.startsWith("<(");
}

/// Reads the options of sh and its kin, which take their values from the following words in turn.
qsizetype readShellOptions(const Arguments &call, Wrapped &wrapped, QString &letters)
{
    static const QStringList knownWords = {"--norc", "--noprofile", "pipefail", "errexit", "nounset", "xtrace"};
    qsizetype next = 1;
    while (next < call.size() && (call[next].text.startsWith(u'-') || call[next].text.startsWith(u'+'))) {
        const QString &option = call[next++].text;
        if (option == "--" || option == "-")
            break;
        if (option.startsWith("--")) {
            wrapped.isCertain &= knownWords.contains(option);
            letters += option == "--command" ? "c" : "";
            next += option == "--rcfile" || option == "--init-file" ? 1 : 0;
            continue;
        }
        for (const QChar letter : QStringView(option).sliced(1)) {
            letters += letter;
            wrapped.isCertain &= QStringView(u"cseuxvo").contains(letter);
            if ((letter == u'o' || letter == u'O') && next < call.size())
                wrapped.isCertain &= knownWords.contains(call[next++].text);
        }
    }
    return next;
}

void readShell(const Arguments &call, Wrapped &wrapped)
{
    QString letters;
    const Arguments operands = call.mid(readShellOptions(call, wrapped, letters));
    wrapped.mayBePosix = programOf(call) != "bash";
    if (letters.contains(u'c')) {
        wrapped.scripts = operands.mid(0, 1);
        wrapped.parameters = operands.mid(1);
    } else if (letters.contains(u's') || operands.isEmpty() || isStandardInput(operands[0])) {
        wrapped.readsInput = call.size() != 2 || call[1].text != "--version";
    } else {
        wrapped.commands << operands;
        wrapped.allow = operands[0].mayBeAnOption() ? Wrapped::Allow::Spelled : Wrapped::Allow::Prefix;
    }
}

void markReplaced(Arguments &command, const QString &placeholder)
{
    for (Argument &argument : command) {
        if (const qsizetype place = argument.text.indexOf(placeholder); place >= 0) {
            argument.computedFrom = argument.isComputed() ? std::min(place, argument.computedFrom) : place;
            argument.start.truncate(argument.computedFrom);
            argument.isOpen = true;
        }
    }
}

void readEmbedded(const Arguments &call, const Row &row, Wrapped &wrapped, shell::Budget &budget)
{
    const QStringList starts = row.list("starts");
    wrapped.isCertain = false;
    for (qsizetype i = 1; i < call.size(); ++i) {
        if (std::ranges::none_of(starts, [&](const QString &start) { return matchesOption(start, call[i].text); }))
            continue;
        qsizetype end = i + 1;
        while (end < call.size() && call[end].text != ";" && (call[end].text != "+" || call[end - 1].text != "{}"))
            ++end;
        if (!budget.spend(4 * (end - i)))
            return;
        Arguments command = call.mid(i + 1, end - i - 1);
        if (call[i].text.contains(u'='))
            command.prepend(Argument::literal(call[i].text.section(u'=', 1)));
        markReplaced(command, "{}");
        wrapped.commands << command;
    }
}

/// Such an option may come after the operands, as in `su root -c TEXT`.
void readScriptOptions(const Arguments &call, const Row &row, Wrapped &wrapped, shell::Budget &budget)
{
    const bool splitsIntoArguments = programOf(call) == "env";
    for (const QString &option : row.list("scripts")) {
        for (qsizetype i = row.words; i < call.size(); ++i) {
            const QString &text = call[i].text;
            if (!matchesOption(option, text))
                continue;
            const qsizetype end = text.indexOf(option.size() == 2 ? option[1] : u'=');
            const bool isAttached = end >= 0 && end + 1 < text.size();
            Argument script = isAttached ? withText(call[i], text.sliced(end + 1)) : call.value(++i);
            if (splitsIntoArguments)
                script.text =
                    "env " + script.text.replace("\\_", " ") + u' ' + joined(call.mid(i + 1), &Argument::shown);
            if (!budget.spend(script.text.size()))
                return;
            wrapped.scripts << script;
        }
    }
}

void readOperands(Arguments operands, const QString &form, Wrapped &wrapped)
{
    if (form == "variables") {
        const auto program = std::ranges::find_if(operands, [](const Argument &a) { return !a.text.contains(u'='); });
        operands.remove(0, program - operands.begin());
    }
    if (operands.isEmpty() || form == "nothing")
        return;
    if (form == "text") {
        Argument script = Argument::literal(joined(operands));
        script.isOpen = std::ranges::any_of(operands, &Argument::isOpen);
        wrapped.scripts << script;
    } else if (form == "first-text") {
        wrapped.scripts << operands[0];
    } else if (form == "aliases") {
        for (const Argument &alias : std::as_const(operands))
            wrapped.scripts << withText(alias, alias.text.section(u'=', 1));
    } else if (form == "source") {
        wrapped.readsInput = isStandardInput(operands[0]);
        wrapped.commands << operands;
        wrapped.allow = wrapped.readsInput ? Wrapped::Allow::Spelled : Wrapped::Allow::Prefix;
    } else {
        wrapped.appends = form == "appends";
        wrapped.commands << (wrapped.appends ? operands << Argument::unknown() : operands);
    }
}

void readOptionsAndOperands(const Arguments &call, const Row &row, Wrapped &wrapped, shell::Budget &budget)
{
    const QStringList inert = row.list("inert");
    const ScannedOptions options = scanOptions(call, row.words, {row.list("switches") + inert, row.list("values")});
    if (std::ranges::any_of(options.found, [&](const auto &option) { return inert.contains(option.first); }))
        return;
    wrapped.isCertain = options.allKnown;
    const qsizetype skipped = row.value("operands").toInt();
    for (const qsizetype end : options.ends) {
        if (!budget.spend(4 * call.size() + 16))
            return;
        wrapped.isCertain &= std::ranges::none_of(call.mid(end, skipped), &Argument::isComputed);
        Arguments operands = call.mid(end + skipped);
        if (!operands.isEmpty() && operands[0].text == "--") {
            operands.removeFirst();
            wrapped.isCertain = false;
        }
        for (const auto &[name, value] : options.found) {
            if (row.list("replaces").contains(name) && budget.spend(call.size()))
                markReplaced(operands, value);
        }
        readOperands(operands, row.value("form"), wrapped);
    }
    readScriptOptions(call, row, wrapped, budget);
}

OptionSyntax harmlessSyntax(const Row &row)
{
    return {row.list("before"), row.list("before-values"), row.list("before-counts")};
}

} // namespace

std::optional<Wrapped> unwrap(const Arguments &call, shell::Budget &budget)
{
    const Row row = wrapperRow(call);
    if (row.words == 0)
        return std::nullopt;
    static const QStringList levels = {"", "prefix", "permissions", "sees"};
    Wrapped wrapped{static_cast<Wrapped::Allow>(levels.indexOf(row.value("allow")))};
    if (row.value("form") == "shell")
        readShell(call, wrapped);
    else if (row.value("form") == "embedded")
        readEmbedded(call, row, wrapped, budget);
    else
        readOptionsAndOperands(call, row, wrapped, budget);
    wrapped.commands.removeIf([](const Arguments &command) { return command.isEmpty(); });
    if (wrapped.commands.isEmpty() && wrapped.scripts.isEmpty() && !wrapped.readsInput)
        return std::nullopt;
    return wrapped;
}

QList<Arguments> withoutLeadingOptions(const Arguments &call, shell::Budget &budget)
{
    // Only programs with subcommands have such options, and those are the ones whose suggestions keep a subcommand.
    const Row row = programRow(call.first(1));
    if (row.value("suggest").toInt() < 2)
        return {};
    OptionSyntax syntax = harmlessSyntax(row);
    syntax.values += row.list("other-values");
    QList<Arguments> calls;
    for (const qsizetype end : scanOptions(call, 1, syntax).ends) {
        if (end > 1 && budget.spend(4 * call.size()))
            calls << call.first(1) + call.mid(end);
    }
    return calls;
}

std::optional<Arguments> withoutHarmlessOptions(const Arguments &call)
{
    const Row row = programRow(call.first(1));
    if (!row.fields.contains("before"))
        return std::nullopt;
    const ScannedOptions options = scanOptions(call, 1, harmlessSyntax(row));
    if (!options.allKnown || options.ends[0] == 1)
        return std::nullopt;
    return call.first(1) + call.mid(options.ends[0]);
}

QStringList gitConfigurationScripts(const Arguments &call)
{
    QStringList scripts;
    for (qsizetype i = 2; i < call.size() && programOf(call.first(1)) == "git"; ++i) {
        if (call[i - 1].text != "-c")
            continue;
        const QString value = call[i].text.section(u'=', 1);
        if (value.startsWith(u'!'))
            scripts << value.sliced(1);
        else
            scripts << (call[i].text.startsWith("alias.", Qt::CaseInsensitive) ? "git " + value : value);
    }
    return scripts;
}

} // namespace cordon::guard
