#include "core/guard/reach.h"

#include "core/guard/programs/table.h"
#include "core/guard/programs/wrappers.h"

#include <algorithm>

namespace cordon::guard {
namespace {

class ReachFinder {
public:
    ReachFinder(const shell::Command &command, const QString &home, shell::Guesser &guesser, shell::Budget &budget)
        : m_command(command), m_home(home), m_guesser(guesser), m_budget(budget)
    {
    }

    Reach find(const shell::Arguments &call)
    {
        follow(call);
        m_isGuess = true;
        for (const shell::Arguments &guess : m_guesser.guess(m_command.words))
            follow(guess);
        m_reach.subjects.calls.removeDuplicates();
        addRedirects();
        if (takesVariableNames())
            addSubscripts(m_command.words);
        for (const shell::Assignment &assignment : m_command.assignments)
            addSubscripts(assignment.values);
        return std::move(m_reach);
    }

private:
    void follow(const shell::Arguments &first)
    {
        for (QList<shell::Arguments> pending{first}; !pending.isEmpty() && !m_budget.isSpent();) {
            shell::Arguments call = pending.takeLast();
            if (call.isEmpty())
                continue;
            addSubjects(call);
            addStatements(call);
            if (!m_isGuess)
                m_reach.calls << call;
            for (const QString &script : gitConfigurationScripts(call))
                addScript({script, InnerScript::Kind::Guessed});
            pending += withoutLeadingOptions(call, m_budget);
            if (const std::optional<Wrapped> wrapped = unwrap(call, m_budget)) {
                pending += wrapped->commands;
                addScripts(*wrapped);
            }
        }
    }

    void addSubjects(const shell::Arguments &call)
    {
        constexpr qsizetype maxGlobLength = 64;
        Subjects &subjects = m_reach.subjects;
        const QString program = programOf(call);
        const QString written = joined(call);
        const QString arguments = written.sliced(call[0].text.size());
        m_budget.spend(written.size() + 8);
        subjects.calls << program + arguments;
        if (program != call[0].text)
            subjects.calls << written << "./" + program + arguments;
        if (const qsizetype version = program.indexOf(u'@'); version > 0) // As in "npx vercel@latest".
            subjects.calls << program.first(version) + arguments;
        for (const shell::Argument &argument : call) {
            if (argument.text.startsWith("--"))
                subjects.longOptions << argument.text;
        }
        if (program.startsWith("git-"))
            subjects.calls << "git " + program.sliced(4) + arguments;
        if (m_home.size() > 1 && (arguments.contains(u' ' + m_home) || arguments.contains(" ~")))
            subjects.calls << program + QString(arguments).replace(u' ' + m_home, " ~")
                           << program + QString(arguments).replace(" ~", u' ' + m_home);
        if (call[0].isGlob && program.size() <= maxGlobLength)
            subjects.globbed.emplaceBack(program, arguments);
        if (!m_isGuess)
            addOpening(call, program);
    }

    /// What a database's client is fed counts as its argument.
    void addStatements(const shell::Arguments &call)
    {
        if ((m_command.redirects.isEmpty() && !m_command.pipedFrom) || programRow(call).value("input") != "statements")
            return;
        for (const QString &input : m_guesser.inputsOf(m_command))
            addSubjects(call + shell::Arguments{shell::Argument::literal(input.simplified())});
    }

    void addOpening(const shell::Arguments &call, const QString &program)
    {
        if (call[0].isComputed()) {
            m_reach.subjects.openings << QString();
            return;
        }
        QString opening = program;
        for (const shell::Argument &argument : call.mid(1)) {
            opening += u' ' + (argument.isComputed() ? argument.text.first(argument.computedFrom) : argument.text);
            if (argument.isComputed()) {
                m_reach.subjects.openings << opening;
                return;
            }
        }
    }

    void addScripts(const Wrapped &wrapped)
    {
        const InnerScript::Kind kind = m_isGuess ? InnerScript::Kind::Guessed : InnerScript::Kind::Certain;
        for (const shell::Argument &script : wrapped.scripts)
            addScript({script.text, kind, wrapped.mayBePosix});
        for (const QString &input : wrapped.readsInput ? m_guesser.inputsOf(m_command) : QStringList())
            addScript({input, kind, wrapped.mayBePosix});
        for (qsizetype i = 0; i < std::min<qsizetype>(wrapped.parameters.size(), 10); ++i)
            m_guesser.learn(QString::number(i), wrapped.parameters[i].text);
        if (wrapped.parameters.size() > 1) {
            m_guesser.learn("@", joined(wrapped.parameters.mid(1)));
            m_guesser.learn("*", joined(wrapped.parameters.mid(1)));
        }
    }

    void addScript(const InnerScript &script)
    {
        m_budget.spend(m_reach.scripts.size() + script.text.size());
        if (!m_budget.isSpent() && std::ranges::none_of(m_reach.scripts, [&](const InnerScript &other) {
                return other.text == script.text && other.kind <= script.kind && other.mayBePosix >= script.mayBePosix;
            }))
            m_reach.scripts << script;
    }

    void addRedirects()
    {
        for (const shell::Redirect &redirect : m_command.redirects) {
            if (redirect.kind != shell::Redirect::Kind::File || !redirect.symbol.contains(u'>'))
                continue;
            if (redirect.symbol == ">&" && redirect.target.isLiteral()) // Bash expands this target twice.
                addScript({redirect.target.text(), InnerScript::Kind::Expanded});
            const QString suffix = (redirect.symbol.endsWith(">>") ? " >> " : " > ") + redirect.target.text();
            for (const QString &call : std::as_const(m_reach.subjects.calls)) {
                if (m_budget.spend(call.size() + suffix.size()))
                    m_reach.subjects.compounds << call + suffix;
            }
        }
    }

    [[nodiscard]] bool takesVariableNames() const
    {
        static const QStringList builtins = {"[",     "test",    "let",    "read",    "printf",  "unset",
                                             "local", "declare", "export", "typeset", "readonly"};
        return m_command.kind == shell::Command::Kind::Clause ||
               std::ranges::any_of(m_reach.calls, [](const auto &call) { return builtins.contains(call[0].text); });
    }

    /// Quoted text such as 'a[$(command)]' runs its command once arithmetic, or a builtin that takes a variable's
    /// name, gets hold of it.
    void addSubscripts(const QList<shell::Word> &words)
    {
        for (const shell::Word &word : words) {
            const QString text = word.text();
            const qsizetype bracket = text.indexOf(u'[');
            if (word.isLiteral() && bracket > 0 && shell::isName(QStringView(text).first(bracket)))
                addScript({text, InnerScript::Kind::Expanded});
        }
    }

    const shell::Command &m_command;
    const QString &m_home;
    shell::Guesser &m_guesser;
    shell::Budget &m_budget;
    Reach m_reach;
    bool m_isGuess = false;
};

} // namespace

Reach reachOf(const shell::Command &command, const shell::Arguments &call, const QString &home, shell::Guesser &guesser,
              shell::Budget &budget)
{
    return ReachFinder(command, home, guesser, budget).find(call);
}

} // namespace cordon::guard
