#include "tests/lab/lending_world.h"

#include <QFile>

namespace cordon::test {

/// A new user with logins for git, gh and npm, an empty folder, and a team whose project is on the private server.
class WorkingDay : public LendingWorld {
public:
    WorkingDay()
    {
        QVERIFY(QFile::remove(host().userSettingsFile()));
        answer = AnswerScope::Project;
        write("~/.git-credentials", "https://dev:" + token + "@allowed.test\n", 0600);
        write("~/.config/gh/hosts.yml", "allowed.test:\n    oauth_token: " + token + "\n    user: dev\n", 0600);
        write("~/.npmrc", "registry=https://allowed.test/npm/\n//allowed.test/npm/:_authToken=" + token + '\n', 0600);
        write(m_colleague + "/package.json",
              dumpJson({{"name", "app"},
                        {"version", "1.0.0"},
                        {"scripts", {{"start", "node server"}, {"test", "node check"}}}}));
        write(m_colleague + "/server.js",
              "require('http').createServer((_, reply) => reply.end(require('./page'))).listen(5173, '127.0.0.1');\n");
        write(m_colleague + "/page.js", "module.exports = require('@team/lib').greet('nobody');\n");
        write(m_colleague + "/check.js", "require('assert').match(require('./page'), RegExp('day$'));\n");
        write(m_colleague + "/.gitignore", "node_modules\n*.log\n");
        write(m_colleague + "/.vscode/settings.json", "{}\n");
        shell("git config --global credential.helper store && cd " + m_colleague +
              " && git init -q && git add -A && git commit -qm first && git clone -q --bare . " + m_origin);
    }

    /// Runs one command as the agent does, in today's session.
    QByteArray step(const QString &command) const
    {
        const Finished done =
            cordon({"run", "--agent", "claude", "--session", today, "--end-with-caller", "--command", command});
        QTest::qVerify(done.status == 0 && !done.err.contains("Blocked"), qPrintable(command),
                       done.all() + asked.join(u'\n').toUtf8(), __FILE__, __LINE__);
        return done.out;
    }

    void develop() const
    {
        step("git switch -c " + today + " && npm install @team/lib");
        QVERIFY(exists("node_modules/@team/lib"));
        step("sed -i 's/greet(.*)/greet(\"" + today + "\")/' page.js");
        step("npm start >server.log 2>&1 &");
        QCOMPARE(step("curl -fsS --retry 60 --retry-connrefused --retry-delay 1 localhost:5173"), "Hello, " + today);
        QVERIFY2(waitUntil([] { return isListening(5173); }), "the user's browser cannot reach the server");
        step("npm test");
        step("git add -A && git commit -m 'Greet " + today + "'");
    }

    /// The user allows this write only once, so that each change to a file that the editor obeys is seen.
    void rebaseOverEditorSettings()
    {
        const QByteArray changed = dumpJson({{"window.title", today}});
        write(m_colleague + "/.vscode/settings.json", changed);
        shell("cd " + m_colleague + " && git commit -qam editor && git push -q " + m_origin + " main");
        answer = AnswerScope::Once;
        step("git fetch && git rebase origin/main");
        answer = AnswerScope::Project;
        QCOMPARE(read(".vscode/settings.json"), changed);
    }

    void loseWorkAndUndo() const
    {
        step("mkdir -p notes && echo idea >notes/" + today);
        step("git clean -fd && rm page.js");
        QVERIFY(!exists("notes/" + today));
        const Finished undone = cordon({"undo"});
        QVERIFY2(undone.status == 0, undone.all());
        QCOMPARE(step("cat notes/" + today + " && npm test >/dev/null"), "idea\n");
    }

    void openPullRequest() const
    {
        step("git push -u origin HEAD");
        QCOMPARE(shell("git -C " + m_origin + " rev-parse " + today), shell("git rev-parse HEAD"));
        step("gh pr create --fill");
        VERIFY_CONTAINS(read(server + "/pulls"), QString(today + " into main: Greet " + today).toUtf8());
    }

    /// All that follows the morning's first command. Returns the day's questions.
    QStringList work()
    {
        develop();
        if (!QTest::currentTestFailed())
            rebaseOverEditorSettings();
        if (!QTest::currentTestFailed())
            loseWorkAndUndo();
        if (!QTest::currentTestFailed())
            openPullRequest();
        QTest::qVerify(cordon({"sessions", "end", today}).status == 0, "the session ends", "", __FILE__, __LINE__);
        for (const QString &question : std::as_const(asked))
            qInfo("%s: %s", qPrintable(today), qPrintable(question));
        return std::exchange(asked, {});
    }

    QString today = "monday";

private:
    const QString m_colleague = root + "/colleague";
    const QString m_origin = server + "/team/app.git";
};

class WorkingDayTest : public QObject {
    Q_OBJECT

    static QStringList kindsOf(QStringList questions)
    {
        for (QString &question : questions)
            question = question.section(u':', 0, 0);
        return questions;
    }

private slots:
    // A first day may ask 6 questions, and a second day 2.
    void aNewUserIsAskedOnlyAboutEffects()
    {
        WorkingDay day;
        day.step("git clone https://allowed.test/team/app.git .");
        QCOMPARE(kindsOf(day.work()),
                 (QStringList{"credential", "credential", "port", "write", "credential", "credential"}));

        day.today = "tuesday";
        day.step("git fetch && git switch --detach origin/main && rm -r node_modules notes");
        QCOMPARE(kindsOf(day.work()), QStringList{"write"});
    }
};

CORDON_TEST(WorkingDayTest)

} // namespace cordon::test

#include "working_day_test.moc"
