#pragma once

#include "core/mcp/processes.h"

namespace cordon::mcp {

/// What the person who configured the server has chosen. No call can change it.
struct ServerOptions {
    Host host;
    QString program; ///< `cordon`
    Result<QString> workspace;
    QString session;
    QString settingsFile;     ///< Absolute, or empty.
    QStringList addedFolders; ///< Absolute.
};

/// The server's tools, as resources/data/mcp-tools.json declares them.
class Toolbox {
public:
    explicit Toolbox(ServerOptions options) : m_options(std::move(options)), m_processes(m_options.host) {}

    [[nodiscard]] static nlohmann::json declarations();
    /// Null if there is no such tool. Bad arguments give a call that fails.
    [[nodiscard]] std::unique_ptr<ToolCall> call(const QString &name, const nlohmann::json &arguments);

private:
    [[nodiscard]] std::unique_ptr<ToolCall> run(const nlohmann::json &arguments) const;
    [[nodiscard]] std::unique_ptr<ToolCall> start(const nlohmann::json &arguments);
    [[nodiscard]] std::unique_ptr<ToolCall> printedBy(const QStringList &line) const;
    [[nodiscard]] QStringList commandLine(const QString &command) const;
    [[nodiscard]] QStringList runLine(const nlohmann::json &arguments, double defaultSeconds) const;

    ServerOptions m_options;
    Processes m_processes;
};

} // namespace cordon::mcp
