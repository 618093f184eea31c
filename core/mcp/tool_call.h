#pragma once

#include <QObject>
#include <nlohmann/json_fwd.hpp>

namespace cordon::mcp {

/// One `tools/call` that is under way. It ends with exactly one finished(), from the event loop.
class ToolCall : public QObject {
    Q_OBJECT

public:
    /// Stops the work. finished() still follows, once nothing of it is left.
    virtual void cancel() { fail("Cancelled."); }
    /// What it is doing, for a progress notification.
    [[nodiscard]] virtual QString activity() const { return "Waiting."; }

    /// `data` becomes the result's structured content, unless it is null. Some clients show the model only that, so it
    /// must say all that the text says.
    void finish(const QString &text, const nlohmann::json &data, bool isError = false);
    void fail(const QString &text);
    [[nodiscard]] bool isFinished() const { return m_isFinished; }

signals:
    /// The result, as JSON text.
    void finished(const QByteArray &result);

private:
    bool m_isFinished = false;
};

} // namespace cordon::mcp
