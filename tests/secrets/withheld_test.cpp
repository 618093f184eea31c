#include "core/sandbox/withheld.h"
#include "tests/support/box.h"

namespace cordon::test {

class WithheldTest : public QObject {
    Q_OBJECT

private slots:
    void aFailureNamesTheVariable()
    {
        Box box;
        box.environment.insert("APP_MODE", canary);
        box.write("tool", "#!/bin/sh\necho \"KeyError: 'APP_MODE'\" >&2; exit 1", 0755);
        for (const char *script : {"test -n \"$APP_MODE\"", "./tool"}) {
            const QByteArray said = box.attempt(script);
            VERIFY_CONTAINS(said, "config add sandbox.pass_env APP_MODE");
            VERIFY_LACKS(said, canary);
        }
        for (const char *script : {"echo $APP_MODE", "APP_MODE=1 ./tool", "false $APP_MODE_2 $NOT_SET $TMPDIR $HOME"})
            VERIFY_LACKS(box.attempt(script), "pass_env");
        box.configure(R"("pass_env": ["APP_MODE"])");
        VERIFY_LACKS(box.attempt("./tool"), "pass_env");
    }

    void aFailureNamesTheGpuOnlyWhereThereIsOne()
    {
        const World world;
        world.shell("mkdir dri; touch nvidia0 nvidiactl kfd null");
        const QStringList devices = gpuDevices(world.workspace);
        QCOMPARE(devices,
                 (QStringList{world.path("dri"), world.path("kfd"), world.path("nvidia0"), world.path("nvidiactl")}));
        const QByteArray error = "RuntimeError: No CUDA GPUs are available";
        QCOMPARE(findWithheldGpu(error, devices).value(0).key, "sandbox.allowGpu");
        QVERIFY(findWithheldGpu(error, {}).isEmpty());
        QVERIFY(findWithheldGpu("No such file", devices).isEmpty());
    }
};

CORDON_TEST(WithheldTest)

} // namespace cordon::test

#include "withheld_test.moc"
