#include "core/agents/profiles/claude/shell_habits.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/session/session.h"
#include "core/shell/syntax.h"
#include "core/toolchain/search_path.h"

#include <QFile>
#include <algorithm>

namespace cordon::agents {
namespace {

QString programAnsweringWithOne(const QString &text, const shell::Script &script)
{
    // Where an earlier command can end the whole, the status may be its failure.
    const auto mayEndEarly = [](const shell::Command &command) {
        static const QStringList ending{"set", "exit", "exec", "eval", "source", "."};
        return !command.words.isEmpty() && ending.contains(command.words.first().text());
    };
    if (text.contains("&&") || std::ranges::any_of(*script.commands, mayEndEarly))
        return {};
    const shell::Command *last = nullptr;
    for (const shell::Command &command : *script.commands) {
        if (!last || command.end > last->end)
            last = &command;
    }
    if (!last || last->words.isEmpty() || !script.problem.isEmpty())
        return {};
    QString program = last->words.first().text();
    if (program == u"git" && last->words.size() > 1)
        program += u' ' + last->words[1].text();
    static const QStringList answering{"grep", "egrep", "fgrep", "rg", "diff", "test", "[", "git diff", "git grep"};
    return answering.contains(program) ? program : QString();
}

} // namespace

ShellHabits claudeShellHabits(const Host &host, const QString &folder, const QString &session, const QString &command)
{
    shell::Budget budget(command.size());
    const shell::Script script = shell::parse(command, budget);
    ShellHabits habits{.answersWithOne = programAnsweringWithOne(command, script)};

    // The model has been given all that is there, so it is masked already.
    if (command.contains(u"tool-results") && sessionFileName(session) == session)
        habits.readable << folder + "/projects/*/" + session + "/tool-results";

    const auto callsRipgrep = [](const shell::Command &part) {
        return !part.words.isEmpty() && part.words.first().text() == u"rg";
    };
    const QString program = host.environment.value("CLAUDE_CODE_EXECPATH");
    if (program.startsWith(u'/') && std::ranges::any_of(*script.commands, callsRipgrep) &&
        findProgram("rg", hostPathEntries(host)).isEmpty()) {
        habits.readable << realPath(program);
        habits.prologue = "rg() (exec -a rg " + shellQuote(QFile::encodeName(realPath(program))) + " \"$@\")";
    }
    return habits;
}

} // namespace cordon::agents
