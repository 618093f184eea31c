#pragma once

#include <QEventLoop>

namespace cordon {

/// Runs an event loop until `sender` emits `signal`, and returns what that carried.
template <typename Sender, typename Value>
Value waitFor(Sender &sender, void (Sender::*signal)(const Value &))
{
    QEventLoop loop;
    Value result;
    QObject::connect(&sender, signal, &loop, [&](const Value &value) {
        result = value;
        loop.quit();
    });
    loop.exec();
    return result;
}

} // namespace cordon
