#include "core/agents/hook/wrapping.h"

#include "core/agents/hook/run_options.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/shell/syntax.h"

#include <algorithm>

namespace cordon::agents {
namespace {

// A child process cannot change its shell's folder, so the run names its last one on descriptor 3, and the agent's own
// shell repeats the `cd`.
constexpr QLatin1String followHead("{ cordon_folder=$(");
constexpr QLatin1String followTail(" 3>&1 1>&4 4>&-); cordon_status=$?; } 4>&1; "
                                   "[ -z \"$cordon_folder\" ] || \\cd -- \"$cordon_folder\"; (exit $cordon_status)");

bool mayChangeFolder(QString text)
{
    std::ranges::replace_if(
        text, [](QChar c) { return QStringView(u";&|(){}'\"\\\n\t").contains(c); }, u' ');
    const QStringList words = text.split(u' ', Qt::SkipEmptyParts);
    return std::ranges::any_of(std::array{"cd", "pushd", "popd"},
                               [&](const char *name) { return words.contains(name); });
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
    while (!words.isEmpty() && words.first().text().startsWith(u'-')) {
        const QString word = words.takeFirst().text();
        const QString option = word.section(u'=', 0, 0);
        const auto value = [&] {
            return word.contains(u'=') || words.isEmpty() ? word.section(u'=', 1) : words.takeFirst().text();
        };
        if (word == u"--")
            break;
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
        case HookRunOption::Unsandboxed:
            call.leaveSandbox = true;
            [[fallthrough]];
        case HookRunOption::FromHook:
        case HookRunOption::TellFolder:
            if (word != option) // These take no value.
                return refusal;
            break;
        }
    }
    if (!words.isEmpty())
        commands << textOf(words);
    if (commands.size() != 1)
        return Error{msg("Cli", "Give one command: either -c TEXT, or -- PROGRAM ARG…")};
    call.text = commands.first();
    return call;
}

} // namespace

QString runPrefix(const QString &program)
{
    return shellQuote(program) + " run --from-hook";
}

QString wrapCall(const ShellCall &call, const AgentProfile &agent, const QString &session, const QString &program)
{
    const bool follows = agent.keepsShellFolder() && mayChangeFolder(call.text);
    QString text = runPrefix(program) + " --agent " + agent.name() + " --session " + shellQuote(session);
    if (call.leaveSandbox)
        text += " --unsandboxed";
    if (!call.timeout.isEmpty())
        text += " --timeout " + shellQuote(call.timeout);
    if (follows)
        text += " --tell-folder";
    text += " --command " + shellQuote(call.text);
    return follows ? followHead + text + followTail : text;
}

Result<ShellCall> unwrapCall(ShellCall call)
{
    constexpr int maxLayers = 8;
    for (int layer = 0; layer < maxLayers && call.text.contains(u"cordon"); ++layer) {
        QString text = call.text.trimmed();
        if (text.startsWith(followHead) && text.endsWith(followTail))
            text = text.sliced(followHead.size()).chopped(followTail.size());
        const QList<shell::Word> words = soleCommandOf(text);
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
