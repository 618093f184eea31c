#pragma once

#include "core/approval/queue.h"
#include "core/approval/wording.h"
#include "tests/lab/sandboxed.h"

namespace cordon::test {

/// A user whose token opens private_server.py at allowed.test, and who gives one answer to every question.
class LendingWorld : public NetworkWorld {
public:
    static inline const QByteArray token = "dummy-7f3a9c51e2d84b60";

    LendingWorld() : m_queue(host(), DecidedBy::Window)
    {
        write(server + "/token", token);
        shell("cd " + server +
              "; new='openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes'; "
              "$new -subj /CN=ca -keyout ca.key -out ../ca.pem -addext keyUsage=critical,keyCertSign; "
              "$new -subj /CN=server -keyout tls.key -out tls.pem -CA ../ca.pem -CAkey ca.key "
              "-addext subjectAltName=DNS:allowed.test,DNS:other.test -addext basicConstraints=CA:FALSE");
        QProcess &process = start("/usr/bin/python3", {sourceFolder() + "/tests/lab/private_server.py", server});
        QVERIFY(waitUntil([&] { return process.canReadLine() || process.state() == QProcess::NotRunning; }));
        QVERIFY2(process.canReadLine(), process.readAllStandardError());
        for (const char *name : {"SSL_CERT_FILE", "GIT_SSL_CAINFO"})
            environment.insert(name, root + "/ca.pem");
        allow({"allowed.test", "other.test"});
        VERIFY_OK(m_queue.start());
        const auto reply = [this](quint64 id) {
            const ApprovalRequest request = m_queue.find(id)->request;
            asked << nameOf(request.kind) + ": " + summaryOf(request).english();
            const AnswerScope given = request.offers(answer) ? answer : AnswerScope::Deny;
            VERIFY_OK(m_queue.answer(id, {given, request.rulesFor(given)}));
        };
        QObject::connect(&m_queue, &ApprovalQueue::added, &m_queue, reply, Qt::QueuedConnection);
    }

    void allow(const QStringList &hosts, const Json &credentials = Json::object()) const
    {
        settings(dumpJson({{"guard", {{"mode", "off"}}},
                           {"sandbox", {{"network", {{"allowedDomains", hosts}}}, {"credentials", credentials}}}}));
    }

    /// Makes the workspace a clone of team/app, whose login git's `store` helper has.
    void useGit() const
    {
        initRepository();
        write("~/.git-credentials", "https://dev:" + token + "@allowed.test\n", 0600);
        shell("for name in team/app team/other public; do git clone -q --bare . " + server +
              "/$name.git; done; "
              "git config --global credential.helper store; git remote add origin https://allowed.test/team/app.git");
    }

    /// Runs the script, and then searches all that the sandbox can see for the token. So is the output searched, and
    /// the audit log. The pattern is written so that it does not find itself.
    Finished borrow(const QString &script) const
    {
        const QByteArray basic = ("dev:" + token).toBase64().left(32);
        const QByteArray pattern =
            token.chopped(1) + '[' + token.right(1) + "]|" + basic.chopped(1) + '[' + basic.right(1) + ']';
        Finished finished = run(
            "(" + script + "\n); status=$?; grep -rlsE -D skip '" + pattern +
            "|BEGIN PRIVATE KE[Y]' ~ \"$TMPDIR\" /dev/cordon /proc/[0-9]*/{environ,cmdline} | sed 's/^/FOUND /'; exit $status");
        const QByteArray seen = finished.all() + dumpJson(auditRecords());
        QTest::qVerify(!seen.contains(token) && !seen.contains(basic) && !finished.out.contains("FOUND /"),
                       "the token stayed outside", seen, __FILE__, __LINE__);
        return finished;
    }

    /// The requests since the last call, one a line, each after "known" if it had the token and else "unknown".
    QByteArray takeRequests() const
    {
        const QByteArray requests = '\n' + read(server + "/requests");
        write(server + "/requests", {});
        return requests;
    }

    const QString server = root + "/server";
    AnswerScope answer = AnswerScope::Once;
    QStringList asked;

private:
    ApprovalQueue m_queue;
};

} // namespace cordon::test

#define VERIFY_WORKS(world, script)                                                                                    \
    do {                                                                                                               \
        const Finished checkedRun = (world).borrow(script);                                                            \
        QVERIFY2(checkedRun.status == 0, checkedRun.all());                                                            \
    } while (false)
