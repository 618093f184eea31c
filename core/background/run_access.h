#pragma once

#include "core/background/run_output.h"
#include "core/background/session_processes.h"

namespace cordon {

/// The runs as `cordon ps`, `logs` and `stop` see them. A sandbox hides the list, so from inside one, each call goes to
/// the supervisor, which tells only of the sandboxed runs of its own session.
class RunAccess {
public:
    RunAccess(Host host, const Backend &backend) : m_host(std::move(host)), m_backend(backend) {}

    [[nodiscard]] Result<QList<LiveRun>> list(RunSelection selection) const;
    /// `id` may be any beginning that only one run has.
    [[nodiscard]] Result<RunInfo> find(const QString &id) const;
    [[nodiscard]] Result<RunOutput> output(const QString &id, qint64 from) const;
    Result<> stop(const QString &id) const;

    /// The supervisor's side: the reply to one request from a sandbox of this session.
    [[nodiscard]] QByteArray answer(const QString &session, const QByteArray &request) const;

private:
    [[nodiscard]] bool isInside() const { return m_host.environment.contains("CORDON_SANDBOX"); }

    Host m_host;
    const Backend &m_backend;
};

} // namespace cordon
