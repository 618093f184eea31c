#pragma once

#include "app/center/app_state.h"
#include "app/center/main_window.h"

#include <QElapsedTimer>

namespace cordon::test {

class World;

// Each opens the real page on a large generated history, and returns whether it met every target.
[[nodiscard]] bool measureAuditPage(int records);
[[nodiscard]] bool measureSessionsPage(int sessions, int files);

/// The real window, with its settings loaded.
struct BenchWindow {
    explicit BenchWindow(const World &world);
    ~BenchWindow();
    Q_DISABLE_COPY_MOVE(BenchWindow)

    center::AppState state;
    center::MainWindow window;
};

/// The longest time between two turns of the event loop.
class StallMeter {
public:
    StallMeter();

    qint64 longest = 0;

private:
    QElapsedTimer m_clock;
    QTimer m_tick;
};

/// Writes the logs of sessions that overlap in time, and returns their files.
QStringList writeLogs(const Host &host, int sessions, int records);

double millisecondsOf(const std::function<void()> &work);
void spinUntil(const std::function<bool()> &condition);
[[nodiscard]] double peakMegabytes();
/// Prints the figure, and returns whether it is within the limit.
bool report(const QString &what, double value, double limit);

} // namespace cordon::test
