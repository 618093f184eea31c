#pragma once

#include "core/base/json.h"
#include "tests/lab/lab.h"
#include "tests/support/suite.h"
#include "tests/support/world.h"

namespace cordon::test {

/// A World whose commands run in the real sandbox, unreviewed, under these `sandbox.network` settings.
class NetworkWorld : public World {
public:
    explicit NetworkWorld(const QByteArray &network = "{}") { configure(network); }

    void configure(const QByteArray &network, const QByteArray &filesystem = "{}") const
    {
        settings(R"({"guard": {"mode": "off"}, "sandbox": {"network": )" + network + ", \"filesystem\": " + filesystem +
                 "}}");
    }

    /// Fails the test if the command did not start.
    Finished run(const QString &script) const
    {
        Finished finished = cordon({"run", "-c", "echo started\n" + script});
        QTest::qVerify(finished.out.startsWith("started\n"), "the command started", finished.err, __FILE__, __LINE__);
        finished.out.remove(0, qstrlen("started\n"));
        return finished;
    }

    /// "VIA DECISION TARGET" for each network record.
    [[nodiscard]] QStringList networkAudit() const
    {
        QStringList lines;
        for (const Json &record : auditRecords()) {
            if (stringAt(record, "event") == u"network") {
                lines << stringAt(record, "via") + u' ' + stringAt(record, "decision") + u' ' +
                             stringAt(record, "host") + stringAt(record, "path");
            }
        }
        return lines;
    }
};

inline bool isListening(int port, const QString &address = "127.0.0.1")
{
    return connectTo(port, address).descriptor() >= 0;
}

} // namespace cordon::test
