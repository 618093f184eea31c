#include "app/center/sessions/sessions_page.h"
#include "app/center/page.h"
#include "tests/bench/window/measure.h"
#include "tests/support/box.h"

#include <QListView>
#include <QTableView>
#include <QTest>
#include <QTreeView>

namespace cordon::test {
namespace {

// The first file is source code near the limit of what is highlighted. A binary one and a huge one follow it.
void changeFiles(const Box &box, int files)
{
    QByteArray source;
    for (int line = 0; line < 2000; ++line)
        source += "int value" + QByteArray::number(line) + " = compute(\"text\"); // Note\n";
    box.write("a.cpp", source);
    const QString script = "sed -i 's/value1/other1/' a.cpp; head -c 4096 /dev/zero > b.bin; seq 3000000 > c.log; "
                           "mkdir src; seq -f src/%g.txt " +
                           QString::number(files - 4) + " | xargs touch";
    if (box.run(script, {"--session", "large", "--agent", "claude"}).status != 0)
        qFatal("The session could not change its files");
}

} // namespace

bool measureSessionsPage(int sessions, int files)
{
    const Box box;
    writeLogs(box.host(), sessions - 1, 30 * (sessions - 1));
    changeFiles(box, files);
    BenchWindow bench(box);
    center::MainWindow &window = bench.window;
    const auto untilPainted = [&](const QAbstractItemView *view) {
        spinUntil([&] { return view->model()->rowCount() > 0; });
        window.repaint();
    };

    StallMeter stalls;
    const double listed = millisecondsOf([&] {
        window.openPage("sessions");
        untilPainted(window.findChild<QListView *>("sessions"));
    });
    auto *list = window.findChild<QListView *>("sessions");
    bool passed = report(QString("First of %1 sessions painted, ms").arg(list->model()->rowCount()), listed, 300);
    for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_End, Qt::Key_Home}) {
        QTest::keyClick(list, key);
        QTest::qWait(500);
    }

    const double timeline = millisecondsOf([&] {
        QTest::keyClick(list, Qt::Key_Return);
        untilPainted(window.findChild<QTableView *>("timeline"));
    });
    passed &= report("The large session's timeline painted, ms", timeline, 300);
    auto *changes = window.findChild<QTreeView *>("changes");
    const double changed = timeline + millisecondsOf([&] { untilPainted(changes); });
    passed &= report(QString("First of its %1 files painted, ms").arg(changes->model()->rowCount()), changed, 300);
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_End, Qt::Key_Home}) {
        QTest::qWait(1000);
        QTest::keyClick(changes, key);
    }
    return report("Longest stall of the event loop, ms", static_cast<double>(stalls.longest), 100) && passed;
}

} // namespace cordon::test
