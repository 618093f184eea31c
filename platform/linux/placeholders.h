#pragma once

#include "core/base/unique_fd.h"
#include "core/sandbox/file_policy.h"

namespace cordon {

/// Gives each reserved name something to mount on, for as long as any run needs it.
///
/// Removing a mount point on the host lifts that mount in every sandbox. So all runs share a lock for each folder with
/// placeholders, which their sandboxes hold too, and only a run that then gets it exclusively removes them. The lock's
/// file lists what was created, so the last run also clears up after a killed one.
class Placeholders {
public:
    Placeholders() = default;
    ~Placeholders();
    Q_DISABLE_COPY_MOVE(Placeholders)

    Result<> hold(const Host &host, const QList<Reservation> &reservations);
    /// To be called now and then during the run. Puts back a placeholder that the host removed, as `git clean -x` does,
    /// and lets git see a folder once the user has saved something into it.
    void tend();
    /// For the sandbox to inherit.
    [[nodiscard]] QList<int> locks() const;

private:
    struct Held {
        Reservation reservation;
        int list = -1;
        bool wasMissing = false;
    };

    std::map<QString, UniqueFd> m_locks; // By file.
    QList<Held> m_held;
};

} // namespace cordon
