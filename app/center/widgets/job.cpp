#include "app/center/widgets/job.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace cordon::center {
namespace {

QThreadPool &jobPool()
{
    // Jobs mostly wait, for a disk or a model, so one must not have to queue behind another on a small machine.
    static QThreadPool pool;
    pool.setMaxThreadCount(16);
    return pool;
}

} // namespace

Job::~Job()
{
    if (m_cancelled)
        *m_cancelled = true;
}

void Job::cancel()
{
    if (const auto running = std::exchange(m_cancelled, nullptr)) {
        *running = true;
        emit busyChanged(false);
    }
}

void Job::waitForAll()
{
    jobPool().waitForDone();
}

void Job::launch(std::function<Delivery(const Cancelled &)> work)
{
    const auto cancelled = std::make_shared<Cancelled>(false);
    if (const auto earlier = std::exchange(m_cancelled, cancelled))
        *earlier = true;
    else
        emit busyChanged(true);

    jobPool().start([this, cancelled, work = std::move(work)] {
        if (*cancelled)
            return;
        // The flag is set on the GUI thread before this Job dies, so there it tells whether `this` may be used.
        QMetaObject::invokeMethod(QCoreApplication::instance(), [this, cancelled, deliver = work(*cancelled)] {
            if (*cancelled)
                return;
            m_cancelled.reset();
            emit busyChanged(false);
            deliver();
        });
    });
}

} // namespace cordon::center
