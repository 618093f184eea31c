#include "tests/rehearsal/stage.h"

#include <QRandomGenerator>
#include <unistd.h>

namespace cordon::test {
namespace {

/// Shell commands over so few names that they often meet. Those that fail must fail alike on both sides.
class RandomOperations {
public:
    explicit RandomOperations(quint32 seed) : m_random(seed) {}

    QString script(int length)
    {
        // Left out, because an overlay differs: renaming an old folder, and writing through an old hard link.
        static const QStringList forms{"mkdir -p %a",
                                       "mkdir -p %a/%n; echo %r > %a/%n/%n",
                                       "mkdir -p %a; echo %r > %a/%n",
                                       "echo %r >| %a",
                                       "echo %r >> %a",
                                       "printf '\\0%r' > %a",
                                       "truncate -s 1 %a",
                                       "touch -h %a",
                                       "rm -f %a",
                                       "rm -rf %a",
                                       "rm -rf %a; mkdir %a",
                                       "rm -rf %a; mkdir -p %a/%n",
                                       "rm -rf %a; echo %r > %a",
                                       "rm -rf %a; ln -s %n %a",
                                       "ln -sfT missing/%r %a",
                                       "test -d %a || mv -T %a %b",
                                       "mkdir new && echo %r > new/%n && rm -rf %a && mv -T new %a; rm -rf new",
                                       "test -d %a || cp -PT %a %b",
                                       "mkfifo pipe%r",
                                       "rm -f pipe*",
                                       "chmod %m %a",
                                       "chmod %m %a",
                                       "chmod u+rwx %a && echo %r > %a/%n; chmod %m %a",
                                       "chmod 750 ."};
        QStringList lines{"exec 2> /dev/null"};
        while (lines.size() <= length) {
            QString line = pick(forms);
            const QString first = path();
            const QString second = path();
            line.replace("%a", first).replace("%b", second).replace("%n", name());
            line.replace("%m", pick({"755", "700", "644", "555", "444", "0"}));
            lines << line.replace("%r", QString::number(m_random.bounded(1000)));
        }
        return lines.join(u'\n') + "\ntrue";
    }

private:
    QString pick(const QStringList &choices) { return choices[m_random.bounded(static_cast<int>(choices.size()))]; }
    QString name() { return pick({"a", "b", "'c d'", "$'\\xff\\n'"}); }
    QString path()
    {
        QString result = name();
        for (int more = m_random.bounded(3); more > 0; --more)
            result += u'/' + name();
        return result;
    }

    QRandomGenerator m_random;
};

} // namespace

class PropertyTest : public QObject {
    Q_OBJECT

private slots:
    void applyEqualsADirectRunAndUndoRestores_data()
    {
        QTest::addColumn<int>("seed");
        const int seeds = std::max(qEnvironmentVariableIntValue("CORDON_TEST_SEEDS"), 12);
        for (int seed = 1; seed <= seeds; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }
    void applyEqualsADirectRunAndUndoRestores()
    {
        QFETCH(int, seed);
        RandomOperations operations(seed);
        // Cordon changes no real mode in order to look, so only root can compare with what its owner cannot read.
        const QString setUp = operations.script(50) + (::geteuid() == 0 ? "" : "; chmod -R u+rX .; true");
        const QString script = operations.script(50);
        // In the sandbox on both sides, where root has no more rights than anyone.
        Stage direct;
        Stage stage;
        for (const Stage *side : {&direct, &stage}) {
            side->settings("{\"guard\": {\"mode\": \"off\"}}");
            VERIFY_DONE(side->cordon({"run", "-c", setUp}));
        }
        const QStringList original = stage.tree().split(u'\n');
        VERIFY_DONE(direct.cordon({"run", "-c", script}));
        const QStringList expected = direct.tree().split(u'\n');
        QVERIFY(expected != original);

        const QString id = stringAt(stage.rehearse(script), "id");
        QCOMPARE(stage.tree().split(u'\n'), original);
        for (int round = 0; round < 2; ++round) {
            VERIFY_DONE(stage.step("apply", id));
            QCOMPARE(stage.tree().split(u'\n'), expected);
            VERIFY_DONE(stage.step("undo", id));
            QCOMPARE(stage.tree().split(u'\n'), original);
        }
    }
};

CORDON_TEST(PropertyTest)

} // namespace cordon::test

#include "property_test.moc"
