#include "app/center/audit/audit_model.h"
#include "core/audit/log.h"
#include "tests/bench/window/measure.h"
#include "tests/support/world.h"

#include <QLineEdit>
#include <QProcess>
#include <QTableView>
#include <QTest>

namespace cordon::test {
namespace {

constexpr int repeats = 5;

double medianOf(const std::function<void()> &work)
{
    std::array<double, repeats> times{};
    std::ranges::generate(times, [&] { return millisecondsOf(work); });
    std::ranges::sort(times);
    return times[repeats / 2];
}

} // namespace

bool measureAuditPage(int records)
{
    const World world;
    const QStringList files = writeLogs(world.host(), 50, records);
    BenchWindow bench(world);
    center::MainWindow &window = bench.window;

    StallMeter stalls;
    center::AuditModel *model = nullptr;
    const double firstRows = millisecondsOf([&] {
        window.openPage("audit");
        model = window.findChild<center::AuditModel *>();
        spinUntil([&] { return model->rowCount() > 0; });
        window.repaint();
    });
    bool passed = report("First rows painted, ms", firstRows, 300);
    spinUntil([&] { return !model->isSearching(); });
    std::printf("%d runs listed\n", model->rowCount());

    auto *table = window.findChild<QTableView *>("table");
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_PageDown, Qt::Key_End, Qt::Key_Home}) {
        QTest::keyClick(table, key, key == Qt::Key_End || key == Qt::Key_Home ? Qt::ControlModifier : Qt::NoModifier);
        QTest::qWait(100);
    }
    std::ignore = AuditLog(world.host(), "live", world.workspace).append(TrustRecord{.action = TrustAction::Revoke});
    spinUntil([&, before = model->rowCount()] { return model->rowCount() > before; });

    auto *field = window.findChild<QLineEdit *>("search");
    for (const QString text : {"terraform", "cargo build", "example.com", "no such text"}) {
        const double grep = medianOf([&] {
            QProcess process;
            process.start("grep", QStringList{"-c", text} + files);
            spinUntil([&] { return process.state() == QProcess::NotRunning; });
        });
        field->setText(text);
        const double search = medianOf([&] {
            QTest::keyClick(field, Qt::Key_Return);
            spinUntil([&] { return !model->isSearching(); });
        });
        passed &= report(
            QString("'%1', %2 matches: %3 ms, times grep -c").arg(text).arg(model->rowCount()).arg(qRound(search)),
            search / grep, 5);
    }
    passed &= report("Longest stall of the event loop, ms", static_cast<double>(stalls.longest), 100);
    passed &= report("Peak resident memory, MB", peakMegabytes(), 200);
    return passed;
}

} // namespace cordon::test
