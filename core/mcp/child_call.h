#pragma once

#include "core/base/host.h"
#include "core/mcp/excerpt.h"
#include "core/mcp/tool_call.h"

#include <QProcess>
#include <functional>

namespace cordon::mcp {

/// A call that a child `cordon` carries out, since the pipeline takes over its process's streams and signals.
class ChildCall : public ToolCall {
public:
    /// Gets the exit status, and must finish the call. It is called after a cancellation too.
    using Conclusion = std::function<void(ChildCall &call, int status)>;

    ChildCall(const Host &host, const QString &folder, Conclusion conclude);
    ~ChildCall() override;
    Q_DISABLE_COPY_MOVE(ChildCall)

    /// The child reads `input`, or nothing if that is -1. Its standard output joins output() only if `merges`.
    void start(const QString &program, const QStringList &arguments, bool merges, int input = -1);
    void cancel() override;
    [[nodiscard]] QString activity() const override;

    [[nodiscard]] const Excerpt &output() const { return m_output; }
    /// The standard output that was not merged.
    [[nodiscard]] QByteArray answer() { return m_process.readAllStandardOutput(); }
    [[nodiscard]] bool wasCancelled() const { return m_wasCancelled; }

private:
    QProcess m_process;
    Excerpt m_output;
    bool m_wasCancelled = false;
};

} // namespace cordon::mcp
