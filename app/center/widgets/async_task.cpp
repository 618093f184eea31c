#include "app/center/widgets/async_task.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace cordon::center {
namespace {

QThreadPool &taskPool()
{
    // Tasks mostly wait, for a disk or a model, so one must not have to queue behind another on a small machine.
    static QThreadPool pool;
    pool.setMaxThreadCount(16);
    return pool;
}

} // namespace

AsyncTask::~AsyncTask()
{
    if (m_cancelled)
        *m_cancelled = true;
}

void AsyncTask::cancel()
{
    if (const auto running = std::exchange(m_cancelled, nullptr)) {
        *running = true;
        emit busyChanged(false);
    }
}

void AsyncTask::waitForAll()
{
    taskPool().waitForDone();
}

void AsyncTask::launch(std::function<Delivery(const Cancelled &)> work)
{
    const auto cancelled = std::make_shared<Cancelled>(false);
    if (const auto earlier = std::exchange(m_cancelled, cancelled))
        *earlier = true;
    else
        emit busyChanged(true);

    taskPool().start([this, cancelled, work = std::move(work)] {
        if (*cancelled)
            return;
        // The flag is set on the GUI thread before this AsyncTask dies, so there it tells whether `this` may be used.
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
