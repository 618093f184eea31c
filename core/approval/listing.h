#pragma once

#include "core/approval/queue.h"

namespace cordon {

/// The queue as its approver reports it.
struct QueueListing {
    QString approver; ///< "window", "terminal" or "program"; empty if nobody holds the queue.
    QList<WaitingRequest> waiting;
};

/// Asks whoever holds the queue what waits there, without taking it over. Runs an event loop of its own.
[[nodiscard]] Result<QueueListing> listWaitingQuestions(const Host &host);

/// What `cordon approvals list --json` and `watch --json` say about a question.
[[nodiscard]] nlohmann::json toJson(const WaitingRequest &waiting);

} // namespace cordon
