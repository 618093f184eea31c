#pragma once

#include "core/guard/review.h"
#include "core/session/session.h"

#include <functional>

namespace cordon {

class Deputy;

/// What a question that comes up while a command runs needs to know of that run.
struct QuestionContext {
    Host host;
    Settings settings;
    Session session;
    ReviewRequest command;
    QString agent;
    bool trustWithdrawn = false;
    std::function<void(const Message &)> notify; ///< Gets the lines for standard error, on the thread that asks.
    Deputy *deputy = nullptr;
};

} // namespace cordon
