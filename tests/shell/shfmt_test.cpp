#include "core/base/files.h"
#include "core/base/json.h"
#include "core/shell/arguments.h"
#include "tests/guard/fixture.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

#include <QDir>
#include <QRandomGenerator>

namespace cordon::test {
namespace {

/// Seeded shell text from a grammar: %L is a list, %C a command, %W a word, %Q what may stand in double quotes.
class ShellGenerator {
public:
    explicit ShellGenerator(quint32 seed) : m_random(seed) {}

    QString make(QChar symbol, int depth)
    {
        // The first two forms of each symbol end the recursion soon.
        static const QHash<QChar, QStringList> grammar = {
            {u'L',
             {"%C", "%C", "%C; %L", "%C && %L", "%C ||\n%L", "%C | %C", "%C & %L", "! %C", "%C # ) ' %N\n%L", "time %C",
              "%C\n%L"}},
            {u'C',
             {"%N",
              "%N a",
              "%N %W %W",
              "%N %W",
              "v=%W %N",
              ">%W %N",
              "%N 2>&1 <%W",
              "%N \\\n %W",
              "( %L )",
              "{ %L; }",
              "if %L; then %L; else %L; fi",
              "while %L; do %L; done",
              "for v in %W; do %L; done",
              "case %W in a|%W) %L;; (*) %L;; esac",
              "[[ %W == %W && -n %W ]]",
              "(( v + $( %L ) ))",
              "f() { %L; }",
              "v=(%W %W)",
              "export v=%W",
              "%N <<<%W",
              "{ %N <<E%I\nit's $(%N) \" `%N`\nE%J\n}",
              "{ %N <<'E%I'\n$(%N) )\nE%J\n}"}},
            {u'W',
             {"a", "'b; $(c) \"'", "\"%Q\"", "\"%Q%Q\"", "$( %L )", "`%N a`", "<( %L )", "${v:-%W}", "%W%W", "\\;",
              "$'\\''", "$((1 + $( %L )))", "a#b", "$v", "${v[$(%N)]}", "\\\""}},
            {u'Q', {"a ' b", "\\\" ) ", "$( %L )", "`%N`", "${v:-$( %L )}", "\\$(a)", "$v #", "${v%\"$(%N)\"}"}},
        };
        const QStringList &forms = *grammar.constFind(symbol);
        const QString &form = forms[m_random.bounded(depth > 0 ? forms.size() : 2)];
        QString text;
        for (qsizetype i = 0; i < form.size(); ++i) {
            const QChar next = form[i] == u'%' ? form[i + 1] : QChar();
            if (!next.isUpper()) {
                text += form[i];
                continue;
            }
            ++i;
            if (next == u'N')
                text += "p" + QString::number(++m_names);
            else if (next == u'I' || next == u'J')
                text += QString::number(next == u'I' ? ++m_documents : m_documents);
            else
                text += make(next, depth - 1);
        }
        return text;
    }

private:
    QRandomGenerator m_random;
    int m_names = 0;
    int m_documents = 0;
};

/// The plainly written program of every call in shfmt's tree.
void collectPrograms(const Json &node, QStringList &programs)
{
    if (stringAt(node, "Type") == "DeclClause")
        programs << stringAt(memberAt(node, "Variant"), "Value");
    if (const Json &words = memberAt(node, "Args"); stringAt(node, "Type") == "CallExpr" && !words.empty()) {
        const Json &parts = memberAt(words[0], "Parts");
        const QString name =
            parts.size() == 1 && stringAt(parts[0], "Type") == "Lit" ? stringAt(parts[0], "Value") : "";
        programs << (name.contains(u'\\') ? QString() : name);
    }
    if (node.is_structured()) {
        for (const Json &child : node)
            collectPrograms(child, programs);
    }
}

} // namespace

class ShfmtTest : public QObject {
    Q_OBJECT

    struct Tally {
        int compared = 0;
        int declined = 0;
        qsizetype commands = 0;
        QStringList missed;
    };

    /// The parser may decline a text, but if it does not, it finds every command that shfmt finds.
    void compare(const QString &text, const QString &label, Tally &tally) const
    {
        const Finished tree = m_world.call("shfmt", {"-ln", "bash", "--tojson"}, text.toUtf8());
        if (tree.status != 0)
            return;
        ++tally.compared;
        shell::Budget budget(text.size());
        const shell::Script script = shell::parse(text, budget);
        if (!script.problem.isEmpty()) {
            qInfo("Declined %s: %s", qPrintable(label.left(60)), qPrintable(script.problem.english()));
            ++tally.declined;
            return;
        }
        QStringList found;
        for (const shell::Command &command : *script.commands) {
            if (command.kind == shell::Command::Kind::Simple && !command.words.isEmpty())
                found << command.words[0].text();
        }
        QStringList expected;
        collectPrograms(Json::parse(tree.out.constData()), expected);
        tally.commands += expected.size();
        const qsizetype computed = expected.removeAll(QString());
        expected.removeIf([&](const QString &program) { return found.removeOne(program); });
        if (!expected.isEmpty() || found.size() < computed)
            tally.missed << label + " misses " + expected.join(u' ');
    }

    static void verify(const Tally &tally, int atLeast)
    {
        qInfo("%d texts, %d declined, %d commands", tally.compared, tally.declined, int(tally.commands));
        QVERIFY2(tally.missed.isEmpty(), qPrintable(tally.missed.join(u'\n')));
        QVERIFY2(tally.compared >= atLeast, "Is shfmt installed?");
        QVERIFY(tally.declined * 10 <= tally.compared);
    }

    /// CORDON_TEST_ROUNDS asks for a longer run.
    static int rounds(int usual) { return std::max(usual, qEnvironmentVariableIntValue("CORDON_TEST_ROUNDS")); }

    World m_world;

private slots:
    void generatedCommands()
    {
        Tally tally;
        for (int seed = 0; seed < rounds(100); ++seed) {
            const QString text = ShellGenerator(seed).make(u'L', 6);
            compare(text, text, tally);
        }
        verify(tally, 80);
    }

    void scriptsOfTheSystem()
    {
        Tally tally;
        for (const char *folder : {"/usr/bin", "/usr/sbin", "/usr/lib/git-core", "/var/lib/dpkg/info"}) {
            for (const QFileInfo &file : QDir(folder).entryInfoList(QDir::Files | QDir::NoSymLinks, QDir::Name)) {
                if (tally.compared >= rounds(15))
                    break;
                const QByteArray content = readFileIfPresent(file.filePath(), 64 * 1024).valueOr({}).value_or("");
                const QByteArray first = content.left(content.indexOf('\n')).trimmed();
                if (first.startsWith("#!") && (first.contains("/sh") || first.contains("bash")))
                    compare(QString::fromUtf8(content), file.filePath(), tally);
            }
        }
        verify(tally, 10);
    }

    /// Only printf runs here, on words without substitutions.
    void wordsExpandAsInBash()
    {
        const QStringList atoms = {"a",      "b",      "{",        "}",           ",",           "{a,b}",
                                   "{1..3}", "{c..a}", "{,}",      "'{'",         "\\,",         "\"}\"",
                                   "''",     "\\\n",   "$'\\x41'", "$'\\101\\n'", "\"\\a\\\"\"", "'\\'",
                                   "\\\\",   "é",      "$'\\q'",   "$'\\cA\\e'",  "$\"c d\"",    "{1..7..3}"};
        QRandomGenerator random(3);
        QString script;
        QStringList expected;
        for (int round = 0; round < 1000; ++round) {
            QString text = "printf '[%s]' - ";
            for (int count = 1 + random.bounded(6); count > 0; --count)
                text += atoms[random.bounded(atoms.size())];
            shell::Budget budget(text.size());
            const shell::Script parsed = shell::parse(text, budget);
            QString line;
            for (const shell::Argument &argument : shell::expand(parsed.commands->at(0).words.mid(2), budget))
                line += u'[' + argument.text + u']';
            script += text + "; printf '\\0'\n";
            expected << text + " gives " + line;
        }
        const QStringList lines = QString::fromUtf8(m_world.call("bash", {}, script.toUtf8()).out).split(QChar(0));
        for (qsizetype i = 0; i < expected.size(); ++i)
            QCOMPARE(expected[i].section(" gives ", 0, 0) + " gives " + lines.value(i), expected[i]);
    }
};

CORDON_TEST(ShfmtTest)

} // namespace cordon::test

#include "shfmt_test.moc"
