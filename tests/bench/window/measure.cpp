#include "tests/bench/window/measure.h"

#include "core/audit/log.h"
#include "core/base/files.h"
#include "tests/support/world.h"

#include <QCoreApplication>
#include <QFile>

namespace cordon::test {
namespace {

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

} // namespace

QStringList writeLogs(const Host &host, int sessions, int records)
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

void spinUntil(const std::function<bool()> &condition)
{
    while (!condition())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

StallMeter::StallMeter()
{
    QObject::connect(&m_tick, &QTimer::timeout, [this] { longest = std::max(longest, m_clock.restart()); });
    m_clock.start();
    m_tick.start(2);
}

BenchWindow::BenchWindow(const World &world) : state(world.host(), world.workspace), window(state)
{
    window.resize(1280, 720);
    window.show();
    spinUntil([&] { return state.context() || state.error(); });
}

BenchWindow::~BenchWindow()
{
    center::AsyncTask::waitForAll();
}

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

} // namespace cordon::test
