#include "core/base/folders.h"
#include "tests/changes/actor.h"

#include <QRandomGenerator>

namespace cordon::test {
namespace {

// CORDON_TEST_ROUNDS asks for a longer run.
int rounds(int usual)
{
    return std::max(usual, qEnvironmentVariableIntValue("CORDON_TEST_ROUNDS"));
}

} // namespace

/// Random changes to so few names that they often meet.
class RandomStory : public World {
public:
    explicit RandomStory(quint32 seed) : m_random(seed), m_log("seed " + QByteArray::number(seed))
    {
        Actor setUp(*this, "set-up");
        act(setUp, 60);
        setUp.finish();
    }
    ~RandomStory() { removeTree(home); }
    Q_DISABLE_COPY_MOVE(RandomStory)

    QByteArray name()
    {
        QByteArrayList parts;
        for (int depth = m_random.bounded(1, 3) + m_random.bounded(4) / 3; depth > 0; --depth)
            parts << QByteArray(1, char('a' + m_random.bounded(3)));
        return parts.join('/');
    }

    void act(Actor &actor, int changes)
    {
        m_log += "\n--";
        for (int tries = 0; changes > 0 && tries < 10'000; ++tries) {
            const QByteArray one = name();
            const QByteArray other = name();
            const QByteArray text = QByteArray::number(m_random.bounded(3));
            const int mode = std::array{0755, 0700, 0644, 0555, 0444, 0755, 0755, 0}[m_random.bounded(8)];
            const QList<std::pair<QByteArray, std::function<bool()>>> forms{
                {"write " + text, [&] { return actor.write(one, text); }},
                {"append", [&] { return actor.write(one, text, true); }},
                {"mkdir", [&] { return actor.makeFolder(one); }},
                {"mkdir", [&] { return actor.makeFolder(one); }},
                {"mkdir", [&] { return actor.makeFolder(one); }},
                {"link", [&] { return text == "0" && actor.makeLink(one, other); }},
                {"remove", [&] { return actor.remove(one); }},
                {"remove all", [&] { return text == "0" && actor.removeTree(one); }},
                {"move to " + other, [&] { return actor.move(one, other); }},
                {"move to " + other, [&] { return actor.move(one, other); }},
                {"swap with " + other, [&] { return actor.move(one, other, true); }},
                {"chmod " + QByteArray::number(mode, 8), [&] { return text == "0" && actor.setMode(one, mode); }}};
            if (const auto &[title, change] = forms[m_random.bounded(int(forms.size()))]; change()) {
                m_log += ' ' + one + ": " + title + ';';
                --changes;
            }
            if (m_random.bounded(12) == 0)
                actor.recorder.settle();
        }
        actor.write("end", QByteArray::number(m_random.generate()));
    }

    QString run(int changes)
    {
        Actor actor(*this);
        act(actor, changes);
        actor.finish();
        return actor.id;
    }

    [[nodiscard]] QString tree() const { return treeOf(workspace); }
    [[nodiscard]] UndoOutcome redo() const { return redoChanges(host(), {}, workspace, {}); }
    [[nodiscard]] UndoOutcome undoSession(const QByteArrayList &paths = {}) const
    {
        return undoChanges(host(), {}, {.workspace = workspace, .session = "s"}, paths, {});
    }
    [[nodiscard]] QByteArray told(const UndoOutcome &outcome) const
    {
        return troubleOf(outcome).toUtf8() + '\n' + m_log;
    }

private:
    QRandomGenerator m_random;
    QByteArray m_log;
};

#define VERIFY_STEP(step, expected)                                                                                    \
    do {                                                                                                               \
        const UndoOutcome taken = (step);                                                                              \
        QVERIFY2(!taken.error, story.told(taken));                                                                     \
        QVERIFY2(story.tree() == (expected),                                                                           \
                 story.told(taken) + '\n' + story.tree().toUtf8() + "\nin place of\n" + (expected).toUtf8());          \
    } while (false)

class RandomUndoTest : public QObject {
    Q_OBJECT

private slots:
    void undoAndRedoWalkThroughEveryState()
    {
        for (int seed = 1; seed <= rounds(20); ++seed) {
            RandomStory story(seed);
            QStringList trees{story.tree()};
            QStringList runs;
            for (int number = 0; number < 4; ++number) {
                runs << story.run(25);
                trees << story.tree();
            }
            for (qsizetype number = runs.size(); number-- > 0;)
                VERIFY_STEP(undoIn(story, runs[number]), trees[number]);
            for (qsizetype number = 1; number < trees.size(); ++number)
                VERIFY_STEP(story.redo(), trees[number]);
            VERIFY_STEP(story.undoSession(), trees.first());
            VERIFY_STEP(story.redo(), trees.last());
        }
    }

    void aPartCanBeUndoneFirst()
    {
        for (int seed = 1; seed <= rounds(20); ++seed) {
            RandomStory story(seed);
            const QString before = story.tree();
            story.run(25);
            story.run(25);
            const QString after = story.tree();
            int parts = 0;
            for (int number = 0; number < 3; ++number) {
                const QString path = story.workspace + u'/' + story.name();
                const UndoOutcome part = story.undoSession({path.toUtf8()});
                QVERIFY2(!part.error || troubleOf(part) == u"There is nothing to undo.", story.told(part));
                parts += part.error ? 0 : 1;
            }
            VERIFY_STEP(story.undoSession(), before);
            for (; parts > 0; --parts)
                QVERIFY2(!story.redo().error, story.told({}));
            VERIFY_STEP(story.redo(), after);
        }
    }

    void aRunReturnsToAnyMark()
    {
        for (int seed = 1; seed <= rounds(20); ++seed) {
            RandomStory story(seed);
            const QString before = story.tree();
            QList<std::pair<ChangeRecorder::Mark, QString>> marks;
            QString after;
            {
                Actor actor(story);
                for (int number = 0; number < 4; ++number) {
                    marks << std::pair(actor.recorder.mark(), story.tree());
                    story.act(actor, 15);
                }
                actor.finish();
                after = story.tree();
                const Result<> back = actor.recorder.takeBack(marks[seed % 4].first);
                VERIFY_STEP(UndoOutcome{.error = back ? std::nullopt : std::optional(back.error())},
                            marks[seed % 4].second);
            }
            if (seed % 8 < 4)
                VERIFY_STEP(story.redo(), after);
            VERIFY_STEP(story.undoSession(), before);
        }
    }

    void aKilledRunIsUndone()
    {
        for (int seed = 1; seed <= rounds(20); ++seed) {
            RandomStory story(seed);
            const QString before = story.tree();
            {
                Actor killed(story);
                story.act(killed, 30);
            }
            const QString after = story.tree();
            VERIFY_STEP(story.undoSession(), before);
            VERIFY_STEP(story.redo(), after);
        }
    }

    // The kernel kills a process that writes past a limit, which here falls on some byte of the step's own journal.
    void aKilledStepIsFinishedOrTakenBack()
    {
        int kills = 0;
        for (int seed = 1; seed <= rounds(16); ++seed) {
            RandomStory story(seed);
            const QString before = story.tree();
            story.settings("{}"); // The first start would write a larger file.
            story.run(40);
            const QString after = story.tree();
            const auto isKilled = [&](const QString &step, int bytes) {
                removeTree(story.path("~/.local/share/cordon/audit"));
                const QString limit = "--fsize=" + QString::number(bytes);
                return story.call("prlimit", {limit, "--core=0", builtProgram("cordon"), step}).status == -1;
            };
            const bool isRedo = seed % 4 >= 2;
            const bool goesOn = seed % 2 == 0;
            if (isRedo)
                VERIFY_STEP(undoIn(story), before);
            if (!isKilled(isRedo ? "redo" : "undo", 900 + seed * 397 % 2500))
                continue;
            ++kills;
            const bool endsUndone = isRedo != goesOn;
            if (seed % 3 != 0 || isKilled(endsUndone ? "undo" : "redo", 900))
                VERIFY_STEP(endsUndone ? undoIn(story) : story.redo(), endsUndone ? before : after);
            VERIFY_STEP(endsUndone ? story.redo() : undoIn(story), endsUndone ? after : before);
        }
        QVERIFY(kills >= 8);
    }
};

CORDON_TEST(RandomUndoTest)

} // namespace cordon::test

#include "random_undo_test.moc"
