#pragma once

#include "core/base/host.h"
#include "core/base/unique_fd.h"
#include "core/mcp/tool_call.h"

#include <QStringDecoder>
#include <chrono>
#include <map>
#include <memory>

namespace cordon::mcp {

/// The background runs that this server has started. No other run can be reached through it, and they end with it.
class Processes {
public:
    static constexpr int maxRunning = 16;

    explicit Processes(Host host) : m_host(std::move(host)) {}
    ~Processes();
    Q_DISABLE_COPY_MOVE(Processes)

    /// `input` is the pipe to the run's standard input.
    void add(const QString &id, UniqueFd input);
    [[nodiscard]] bool has(const QString &id) const { return m_processes.contains(id); }
    /// Also lets go of the pipes of those that have ended.
    [[nodiscard]] int countRunning();

    // Each needs an id that has() knows.
    [[nodiscard]] std::unique_ptr<ToolCall> read(const QString &id, std::chrono::milliseconds wait);
    [[nodiscard]] std::unique_ptr<ToolCall> write(const QString &id, const QByteArray &bytes, bool close);
    [[nodiscard]] std::unique_ptr<ToolCall> stop(const QString &id);

private:
    struct Process {
        UniqueFd input;
        qint64 position = 0;
        QStringDecoder decoder{QStringDecoder::Utf8}; ///< A read may end inside a character.
        bool isBeingWritten = false;
    };

    /// Finishes the call with the new output, unless `onlyNews` and the run goes on and has none.
    void report(ToolCall &call, const QString &id, bool onlyNews);

    Host m_host;
    std::map<QString, Process> m_processes;
};

} // namespace cordon::mcp
