#pragma once

#include <QObject>
#include <atomic>
#include <functional>
#include <memory>

namespace cordon::center {

/// Runs slow work off the GUI thread. Only the latest start() counts: the result of an earlier one is dropped, and so
/// is one that arrives after the AsyncTask is gone. The work must therefore capture values, never `this`.
class AsyncTask : public QObject {
    Q_OBJECT

public:
    /// Long work takes one of these as its argument, and stops early once it is true.
    using Cancelled = std::atomic_bool;

    using QObject::QObject;
    ~AsyncTask() override;

    /// Calls `done` on the GUI thread with what `work` returned.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        launch([work = std::move(work), done = std::move(done)](const Cancelled &cancelled) mutable {
            const auto hold = [](auto value) { return std::make_shared<decltype(value)>(std::move(value)); };
            const auto result = [&] {
                if constexpr (std::is_invocable_v<Work, const Cancelled &>)
                    return hold(work(cancelled));
                else
                    return hold(work());
            }();
            return Delivery([done, result]() mutable { done(std::move(*result)); });
        });
    }
    void cancel();
    [[nodiscard]] bool isBusy() const { return m_cancelled != nullptr; }

    /// Call it before the application is destroyed.
    static void waitForAll();

signals:
    void busyChanged(bool busy);

private:
    using Delivery = std::function<void()>;
    void launch(std::function<Delivery(const Cancelled &)> work);

    std::shared_ptr<Cancelled> m_cancelled;
};

} // namespace cordon::center
