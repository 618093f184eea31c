#include "core/agents/hook/wrapping.h"

#include "core/agents/hook/run_options.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/shell/syntax.h"

#include <algorithm>

namespace cordon::agents {
namespace {

// Agents look for signs of a trick even inside quotes, and then do not apply their rule for Cordon. So all that is not
// plain is written as %XX.
QString encoded(const QString &text)
{
    QString plain;
    for (const char32_t point : text.toUcs4()) {
        const QString character = QString::fromUcs4(&point, 1);
        const bool isPlain =
            QChar::isLetterOrNumber(point) || QStringView(u" _-./:=,+@*?!&|;>()\"~^").contains(character);
        plain += isPlain ? character : QString::fromLatin1('%' + character.toUtf8().toHex('%').toUpper());
    }
    return plain.replace(" =", " %3D");
}

// The words of a text that is one simple command and nothing more.
QList<shell::Word> soleCommandOf(const QString &text)
{
    shell::Budget budget(text.size());
    const shell::Script script = shell::parse(text, budget);
    if (!script.problem.isEmpty() || script.commands->size() != 1)
        return {};
    const shell::Command &command = script.commands->front();
    const bool isPlain = command.kind == shell::Command::Kind::Simple && command.start == 0 &&
                         command.end == text.size() && command.assignments.isEmpty() && command.redirects.isEmpty() &&
                         std::ranges::all_of(command.words, &shell::Word::isLiteral);
    return isPlain ? command.words : QList<shell::Word>();
}

// Joins the words into a command again. What was not quoted stays so, to keep globs and a tilde active.
QString textOf(const QList<shell::Word> &words)
{
    QStringList texts;
    for (const shell::Word &word : words) {
        QString &text = texts.emplaceBack();
        for (const shell::Piece &piece : word.pieces)
            text += piece.kind == shell::Piece::Kind::Bare ? piece.text : shellQuote(piece.text);
        if (text.isEmpty())
            text = "''";
    }
    return texts.join(u' ');
}

Result<ShellCall> readRunOptions(ShellCall call, QList<shell::Word> words)
{
    QStringList commands;
    bool isEncoded = false;
    while (!words.isEmpty() && words.first().text().startsWith(u'-')) {
        const QString word = words.takeFirst().text();
        const QString option = word.section(u'=', 0, 0);
        const auto value = [&] {
            return word.contains(u'=') || words.isEmpty() ? word.section(u'=', 1) : words.takeFirst().text();
        };
        if (word == u"--")
            break;
        if (option == u"--ask") { // Only the hook takes this one.
            call.parked = value();
            continue;
        }
        const Error refusal{msg("Hook",
                                "An agent cannot give %1 to “cordon run”. Run the command itself: it goes through "
                                "Cordon anyway.")
                                .arg(option)};
        const std::optional<HookRunOption> known = option == u"-c"            ? HookRunOption::Command
                                                   : option.startsWith(u"--") ? hookRunOption(option.mid(2))
                                                                              : std::nullopt;
        if (!known)
            return refusal;
        switch (*known) {
        case HookRunOption::Command:
            commands << value();
            break;
        case HookRunOption::Timeout:
            call.timeout = value();
            break;
        case HookRunOption::Agent:
        case HookRunOption::Session:
            value(); // The hook supplies its own.
            break;
        case HookRunOption::Approved:
            call.ticket = {Ticket::Kind::Approved, value()};
            break;
        case HookRunOption::Answered:
            call.ticket = {Ticket::Kind::Answered, value()};
            break;
        case HookRunOption::Unsandboxed:
        case HookRunOption::FromHook:
        case HookRunOption::Here:
        case HookRunOption::TellFolder:
        case HookRunOption::Encoded:
            if (word != option) // These take no value.
                return refusal;
            break;
        }
        call.leaveSandbox |= known == HookRunOption::Unsandboxed;
        call.startsHere |= known == HookRunOption::Here;
        call.tellsFolder |= known == HookRunOption::TellFolder;
        isEncoded |= known == HookRunOption::Encoded;
    }
    if (!words.isEmpty())
        commands << textOf(words);
    if (commands.size() != 1)
        return Error{msg("Cli", "Give one command: either -c TEXT, or -- PROGRAM ARG…")};
    call.text =
        isEncoded ? QString::fromUtf8(QByteArray::fromPercentEncoding(commands.first().toUtf8())) : commands.first();
    return call;
}

} // namespace

bool mayChangeFolder(QString text)
{
    std::ranges::replace_if(
        text, [](QChar c) { return QStringView(u";&|(){}'\"\\\n\t").contains(c); }, u' ');
    const QStringList words = text.split(u' ', Qt::SkipEmptyParts);
    return std::ranges::any_of(std::array{"cd", "pushd", "popd"},
                               [&](const char *name) { return words.contains(name); });
}

QString runPrefix(const QString &program)
{
    return shellQuote(program) + " run --from-hook";
}

QString wrapCall(const ShellCall &call, const AgentProfile &agent, const QString &session, const QString &program)
{
    const bool hasTicket = !call.ticket.id.isEmpty();
    const bool needsYes = hasTicket && call.ticket.kind == Ticket::Kind::Approved;
    QString text = runPrefix(program);
    if (hasTicket)
        text += QString(" %1 %2").arg(needsYes ? approvedOption : "--answered", shellQuote(call.ticket.id));
    text += " --agent " + agent.name() + " --session " + shellQuote(session);
    if (call.leaveSandbox)
        text += " --unsandboxed";
    if (!call.timeout.isEmpty())
        text += " --timeout " + shellQuote(call.timeout);
    if (call.startsHere)
        text += " --here";
    if (call.tellsFolder)
        text += " --tell-folder";
    const QString command = needsYes || agent.inspectsQuotedText() ? encoded(call.text) : call.text;
    return text + (command == call.text ? "" : " --encoded") + " --command " + shellQuote(command);
}

Result<ShellCall> unwrapCall(ShellCall call)
{
    constexpr int maxLayers = 8;
    for (int layer = 0; layer < maxLayers && call.text.contains(u"cordon"); ++layer) {
        const QList<shell::Word> words = soleCommandOf(call.text.trimmed());
        if (words.size() < 2 || fileNameOf(words[0].text()) != u"cordon" || words[1].text() != u"run")
            break;
        const Result<ShellCall> inner = readRunOptions(call, words.mid(2));
        if (!inner)
            return inner.error();
        call = *inner;
    }
    return call;
}

} // namespace cordon::agents
