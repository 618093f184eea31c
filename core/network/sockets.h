#pragma once

#include "core/base/destination.h"
#include "core/base/result.h"
#include "core/base/unique_fd.h"

#include <QDeadlineTimer>
#include <sys/socket.h>

namespace cordon {

class Workers;

// Plain descriptors, because QTcpSocket cannot half-close. All are closed on exec.

[[nodiscard]] std::pair<UniqueFd, UniqueFd> socketPair();
void makeNonBlocking(int descriptor);
/// On failure errno says why. Port 0 picks a free one.
[[nodiscard]] UniqueFd listenOn(const QHostAddress &address, int port);
[[nodiscard]] UniqueFd acceptFrom(int listener);
[[nodiscard]] int localPortOf(int socket);

/// Looks a name up, or returns the address that `destination` already is.
[[nodiscard]] Result<QList<Destination>> resolve(const Destination &destination, const Workers &workers,
                                                 QDeadlineTimer deadline);
/// Connects to the first of `addresses` that answers, starting another attempt every 250 ms. Nothing is looked up. On
/// failure errno says why.
[[nodiscard]] UniqueFd connectToAny(const QList<Destination> &addresses, const Workers &workers,
                                    QDeadlineTimer deadline);

} // namespace cordon
