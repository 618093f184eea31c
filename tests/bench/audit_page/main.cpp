// Opens the real audit page on a large generated log, and fails if it misses a target.
// Usage: bench-audit-page [RECORDS]

#include "app/center/app_state.h"
#include "app/center/audit/audit_model.h"
#include "app/center/main_window.h"
#include "app/center/page.h"
#include "core/audit/log.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "tests/support/world.h"

#include <QApplication>
#include <QDateTime>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QTableView>
#include <QTest>

namespace cordon::test {
namespace {

constexpr int sessions = 50;
constexpr int repeats = 5;

QByteArray fieldsOf(int number)
{
    static const QByteArrayList commands{"git status --short", "npm run test -- --watch=false", "cargo build --release",
                                         "rg -n TODO src", "python3 -m pytest tests/unit -q"};
    const int run = number / 3;
    if (number % 3 == 1)
        return R"("event":"network","decidedBy":"rule","decision":"allow","host":"packages.example.com","port":443)";
    if (number % 3 == 2)
        return R"("event":"exit","milliseconds":412,"outcome":"exited","status":0)";
    return R"("event":"command","agent":"claude","command":")" +
           (run % 10'000 == 0 ? "terraform apply" : commands[run % commands.size()]) +
           R"(","decidedBy":"rule","decision":"allow","folder":"/home/user/shop","sandboxed":true)";
}

// The sessions overlap in time, so the page has to merge them.
QStringList writeLogs(const Host &host, int records)
{
    std::ignore = makePrivateFolder(auditFolder(host));
    const QDateTime start = QDateTime::currentDateTimeUtc().addSecs(-records);
    QStringList files;
    for (int session = 0; session < sessions; ++session) {
        const QByteArray name = "session-" + QByteArray::number(session);
        QFile file(files.emplaceBack(auditFile(host, name)));
        if (!file.open(QIODevice::WriteOnly))
            qFatal("Cannot write %s", qPrintable(file.fileName()));
        QByteArray previous(64, '0');
        for (int number = 0; number < records / sessions; ++number) {
            const QByteArray time = start.addSecs(number * sessions + session).toString(Qt::ISODateWithMs).toUtf8();
            const QByteArray line = R"({"v":1,"time":")" + time + R"(","prev":")" + previous + R"(","session":")" +
                                    name + R"(","workspace":"/home/user/shop",)" + fieldsOf(number) + R"(,"run":"r)" +
                                    QByteArray::number(number / 3) + "\"}";
            file.write(line + '\n');
            previous = sha256(line).toUtf8();
        }
    }
    return files;
}

double millisecondsOf(const std::function<void()> &work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

double medianOf(const std::function<void()> &work)
{
    std::array<double, repeats> times{};
    std::ranges::generate(times, [&] { return millisecondsOf(work); });
    std::ranges::sort(times);
    return times[repeats / 2];
}

void spinUntil(const std::function<bool()> &condition)
{
    while (!condition())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

// The longest time between two turns of the event loop.
class StallMeter {
public:
    StallMeter()
    {
        QObject::connect(&m_tick, &QTimer::timeout, [this] { longest = std::max(longest, m_clock.restart()); });
        m_clock.start();
        m_tick.start(2);
    }

    qint64 longest = 0;

private:
    QElapsedTimer m_clock;
    QTimer m_tick;
};

// getrusage() would count the peak of the process that started this one.
double peakMegabytes()
{
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(status.fileName()));
    return QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() * 1024 / 1e6;
}

bool report(const QString &what, double value, double limit)
{
    std::printf("%-64s %8.1f  (limit %g)%s\n", qPrintable(what), value, limit, value <= limit ? "" : "  MISSED");
    return value <= limit;
}

int measure(int records)
{
    const World world;
    const QStringList files = writeLogs(world.host(), records);
    center::AppState state(world.host(), world.workspace);
    center::MainWindow window(state);
    window.resize(1280, 720);
    window.show();
    spinUntil([&] { return state.context() || state.error(); });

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
    std::printf("%d records listed\n", model->rowCount());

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
    center::AsyncTask::waitForAll();
    return passed ? 0 : 1;
}

} // namespace
} // namespace cordon::test

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qSetMessagePattern("%{if-fatal}%{message}%{endif}"); // That platform warns at each change of a layout.
    const QApplication application(argc, argv);
    cordon::center::applyTheme(cordon::center::Theme::Light);
    return cordon::test::measure(std::max(QApplication::arguments().value(1, "1000000").toInt(), 1000));
}
