#pragma once

#include "core/network/dialer.h"
#include "core/network/host_gate.h"
#include "core/network/network_log.h"
#include "core/network/proxy.h"
#include "core/network/sockets.h"
#include "tests/lab/lab.h"
#include "tests/support/world.h"

namespace cordon::test {

/// The proxy of one run, without a sandbox in front of it.
class RunningProxy {
public:
    RunningProxy(const World &world, const NetworkSettings &network, ProxyLimits limits = {},
                 int maxThreads = Workers::defaultLimit)
        : log(AuditLog(world.host(), "s", world.workspace), "run"),
          m_gate({.host = world.host(),
                  .settings = {.sandbox = {.network = network}},
                  .session = *Session::open(world.host(), "s", world.workspace),
                  .command = {"fetch", world.workspace, world.home},
                  .notify = [](const Message &) {}}),
          m_workers(maxThreads), m_dialer(m_gate, log, m_workers, Upstreams(world.host(), network))
    {
        UniqueFd listener = listenOn(QHostAddress::LocalHost, 0);
        port = localPortOf(listener.get());
        serveProxy(std::move(listener), m_workers, m_dialer, limits);
    }

    ~RunningProxy() { stop(); }
    Q_DISABLE_COPY_MOVE(RunningProxy)

    void stop()
    {
        m_gate.close();
        m_workers.stop();
    }

    [[nodiscard]] Stream open(const QByteArray &bytes) const
    {
        Stream client = connectTo(port);
        client.send(bytes, patience());
        return client;
    }

    [[nodiscard]] QByteArray get(const QByteArray &authority) const
    {
        Stream client = open("GET http://" + authority + "/ HTTP/1.1\r\n\r\n");
        return readResponse(client);
    }

    NetworkLog log;
    int port = 0;

private:
    HostGate m_gate;
    Workers m_workers;
    Dialer m_dialer;
};

/// Nobody is asked about the rest.
inline NetworkSettings allowingOnly(const QString &entry)
{
    return {.allowedDomains = {{entry, {Layer::User, "/settings.json"}}}, .strictAllowlist = true};
}

} // namespace cordon::test
