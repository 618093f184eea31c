#include "core/run/named_files.h"

#include "core/base/paths.h"
#include "core/guard/reach.h"
#include "core/sandbox/globs.h"

#include <QSet>
#include <algorithm>

namespace cordon {
namespace {

constexpr qsizetype maxNamedFolders = 32;
constexpr qsizetype maxNamedFiles = 20'000;
constexpr qsizetype maxNamedLength = 4096;

bool onlyReads(const shell::Arguments &call)
{
    static const QStringList readers{"[",  "cat",  "cd", "cmp", "diff", "du",   "echo", "grep", "head",
                                     "jq", "less", "ls", "nl",  "rg",   "stat", "tail", "test", "wc"};
    static const QStringList gitReaders{"add", "blame", "commit", "diff", "log", "show", "status"};
    const QString program = call.isEmpty() ? QString() : fileNameOf(call[0].text);
    return readers.contains(program) || (program == u"git" && gitReaders.contains(call.value(1).text));
}

class NameCollector {
public:
    explicit NameCollector(const ReviewRequest &request)
        : m_request(request), m_budget(request.command.size()), m_guesser(m_budget), m_folders{request.folder}
    {
    }

    NamedFiles collect()
    {
        addScript({m_request.command}, 0);
        if (m_budget.isSpent())
            m_named.problem = shell::tooIntricate();
        return std::move(m_named);
    }

private:
    void addScript(const guard::InnerScript &inner, int depth)
    {
        using Kind = guard::InnerScript::Kind;
        if (depth > shell::maxDepth) {
            m_named.problem = shell::tooIntricate();
            return;
        }
        const shell::Script script =
            inner.kind == Kind::Expanded ? parseExpansions(inner.text, m_budget) : parse(inner.text, m_budget);
        if (inner.kind == Kind::Certain && !script.problem.isEmpty())
            m_named.problem = script.problem;
        for (const shell::Command &command : *script.commands) {
            if (m_budget.isSpent())
                return;
            if (depth == 0)
                m_place = {{}, command.start, command.end - command.start};
            addCommand(command, depth);
        }
    }

    void addCommand(const shell::Command &command, int depth)
    {
        const bool isSimple = command.kind == shell::Command::Kind::Simple;
        const shell::Arguments call = isSimple ? expand(command.words, m_budget) : shell::Arguments();
        const guard::Reach reach = guard::reachOf(command, call, m_request.home, m_guesser, m_budget);
        m_place.isRedirect = false;
        m_place.mayBeWritten = !onlyReads(call);
        for (const shell::Arguments &words : QList<shell::Arguments>{call} + m_guesser.guess(command.words)) {
            for (const shell::Argument &word : words.mid(1))
                addArgument(word);
        }
        for (const shell::Assignment &assignment : command.assignments) {
            m_guesser.learn(assignment);
            for (const shell::Argument &value : expand(assignment.values, m_budget))
                addArgument(value);
        }
        for (const shell::Redirect &redirect : command.redirects) {
            m_place.isRedirect = true;
            m_place.mayBeWritten = redirect.symbol.contains(u'>');
            if (redirect.kind != shell::Redirect::Kind::File)
                continue;
            for (const shell::Argument &target : expand({redirect.target}, m_budget))
                addArgument(target);
        }
        for (const shell::Arguments &inner : reach.calls)
            followFolder(inner);
        for (const guard::InnerScript &script : reach.scripts)
            addScript(script, depth + 1);
    }

    // Any change of folder may fail or end with its subshell, so the earlier folders stay.
    void followFolder(const shell::Arguments &call)
    {
        if (call.size() < 2 || (call[0].text != u"cd" && call[0].text != u"pushd"))
            return;
        for (const QString &folder : placesOf(call.last().text)) {
            if (const QString real = realPath(folder); isFolder(real) && !m_folders.contains(real))
                m_folders << real;
        }
        if (m_folders.size() > maxNamedFolders)
            giveUp();
    }

    [[nodiscard]] QStringList placesOf(QString text) const
    {
        for (const auto &[prefix, place] : {std::pair<QStringView, QString>{u"~", m_request.home},
                                            {u"$HOME", m_request.home},
                                            {u"${HOME}", m_request.home},
                                            {u"$PWD", "."},
                                            {u"${PWD}", "."}}) {
            if (isWithin(text, prefix))
                text.replace(0, prefix.size(), place);
        }
        QStringList places;
        for (const QString &folder : text.startsWith(u'/') ? m_folders.first(1) : m_folders)
            places << joinPath(folder, text);
        return places;
    }

    void addArgument(const shell::Argument &word)
    {
        // As in --env-file=.env, if=.env and curl's @.env.
        for (const QString &text : QSet<QString>{word.text, word.text.section(u'=', 1), word.text.section(u'@', 1)}) {
            if (text.isEmpty() || text.size() > maxNamedLength)
                continue;
            for (const QString &path : placesOf(text)) {
                if (!text.startsWith(u'-') || pathExists(path))
                    add(path);
                if (word.isGlob && text == word.text)
                    addMatches(path);
            }
        }
    }

    // In the shell, `**` is a star, and a star does not match a name's first dot.
    void addMatches(QString glob)
    {
        while (glob.contains(u"**"))
            glob.replace("**", "*");
        const Result<GlobMatches> matches = expandGlob(glob, m_request.home, m_request.folder);
        if (!matches) {
            m_named.problem = matches.error().cause;
            return;
        }
        for (const QString &path : matches->paths) {
            if (!fileNameOf(path).startsWith(u'.') || fileNameOf(glob).startsWith(u'.'))
                add(path);
        }
    }

    void add(const QString &path)
    {
        if (m_named.files.size() < maxNamedFiles)
            m_named.files.emplaceBack(m_place).path = path;
        else
            giveUp();
    }

    void giveUp() { m_budget.spend(std::numeric_limits<qint32>::max()); }

    const ReviewRequest &m_request;
    shell::Budget m_budget;
    shell::Guesser m_guesser;
    QStringList m_folders;
    NamedFile m_place; // All but the path of what is added next.
    NamedFiles m_named;
};

} // namespace

NamedFiles namedFilesOf(const ReviewRequest &request)
{
    if (request.command.size() > guard::maxCommandLength)
        return {{}, shell::tooIntricate()};
    return NameCollector(request).collect();
}

} // namespace cordon
