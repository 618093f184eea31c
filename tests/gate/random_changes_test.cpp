#include "tests/support/box.h"

#include <QRandomGenerator>

namespace cordon::test {

class RandomChangesTest : public QObject {
    Q_OBJECT

    static QString randomScript(QRandomGenerator &random, int steps)
    {
        const auto path = [&] {
            QStringList parts;
            for (int depth = random.bounded(1, 4) - random.bounded(2); parts.isEmpty() || depth > 1; --depth)
                parts << QStringList{"a", "b", "c", "$'\\xff'"}[random.bounded(4)];
            return parts.join(u'/');
        };
        const QStringList forms{"echo %3 > %1",
                                "echo %3 >> %1",
                                "mkdir -p %1",
                                "mkdir -p %1; echo %3 > %1/c",
                                "rm -f %1",
                                "rm -rf %1",
                                "rmdir %1",
                                "mv -fT %1 %2",
                                "mv -f %1 %2",
                                "ln -sT %2 %1",
                                "chmod 750 %1",
                                "chmod 700 %1",
                                "truncate -s1 %1",
                                "f=%1 t=%2; [[ $t/ = $f/* ]] || cp -RPT $f $t",
                                "sed -i s/^/%3/ %1",
                                "ln -T %1 %2 && rm %1",
                                "echo %3 > n%3; ln -T n%3 %1; echo more >> n%3; rm n%3"};
        QStringList script;
        for (int step = 0; step < steps; ++step) {
            QString line = forms[random.bounded(int(forms.size()))];
            script << line.replace("%1", path())
                          .replace("%2", path())
                          .replace("%3", QString::number(random.bounded(1000)));
        }
        return "exec 2>/dev/null; " + script.join("; ") + "; true";
    }

private slots:
    void theResultIsTheHostsAndUndoAndRedoAreExact()
    {
        // CORDON_TEST_ROUNDS asks for a longer run.
        for (int seed = 1; seed <= std::max(12, qEnvironmentVariableIntValue("CORDON_TEST_ROUNDS")); ++seed) {
            QRandomGenerator random(seed);
            Box box;
            box.shell(randomScript(random, 30) + "; cp -a . ../twin");
            const QString script = randomScript(random, 40) + "; echo end > end";
            const QByteArray before = box.tree();
            box.attempt(script);
            const QByteArray after = box.tree();
            const QByteArray label = "seed " + QByteArray::number(seed) + ": " + script.toUtf8() + '\n';
            const Finished undone = box.cordon({"undo"});
            QVERIFY2(undone.status == 0 && box.tree() == before, label + undone.all() + before + "--\n" + box.tree());
            const Finished redone = box.cordon({"redo"});
            QVERIFY2(redone.status == 0 && box.tree() == after, label + redone.all() + after + "--\n" + box.tree());
            box.workspace = box.path("~/twin");
            box.shell(script);
            QVERIFY2(box.tree() == after, label + after + "--\n" + box.tree());
        }
    }
};

CORDON_TEST(RandomChangesTest)

} // namespace cordon::test

#include "random_changes_test.moc"
