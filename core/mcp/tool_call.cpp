#include "core/mcp/tool_call.h"

#include "core/base/json.h"

#include <QTimer>

namespace cordon::mcp {

void ToolCall::finish(const QString &text, const Json &data, bool isError)
{
    if (std::exchange(m_isFinished, true))
        return;
    Json result{{"content", Json::array({{{"type", "text"}, {"text", text}}})}, {"isError", isError}};
    if (!data.is_null())
        result["structuredContent"] = data;
    QTimer::singleShot(0, this, [this, bytes = dumpJson(result)] { emit finished(bytes); });
}

void ToolCall::fail(const QString &text)
{
    finish(text, nullptr, true);
}

} // namespace cordon::mcp
