#include "tests/support/box.h"

#include "core/base/text.h"

namespace cordon::test {
namespace {

QByteArray afterStart(const Finished &result)
{
    if (!result.out.startsWith("started\n"))
        QTest::qFail("the command never started: " + result.all(), __FILE__, __LINE__);
    return result.out.mid(8);
}

} // namespace

Box::Box(const QByteArray &sandbox)
{
    shell("mkdir ~/.claude ~/.vscode");
    initRepository();
    configure(sandbox);
}

void Box::configure(const QByteArray &sandbox) const
{
    settings(R"({"guard": {"mode": "off", "allowed_commands": []}, "sandbox": {)" + sandbox + "}}");
}

Finished Box::run(const QString &script, const QStringList &options, const QByteArray &input) const
{
    return cordon(QStringList{"run"} + options + QStringList{"-c", script}, input);
}

QByteArray Box::attempt(const QString &script, const QStringList &options) const
{
    const Finished result = run("echo started; " + script, options);
    return afterStart(result) + result.err;
}

QByteArray Box::works(const QString &script, const QStringList &options) const
{
    const Finished result = run("echo started; " + script, options);
    const qsizetype notices =
        result.err.count("cordon: ") - result.err.count("cordon: The processes that the command left");
    if (result.status != 0 || notices > 0)
        QTest::qFail("the command failed: " + result.all(), __FILE__, __LINE__);
    return afterStart(result);
}

QProcess &Box::startPaused(const QString &script)
{
    QProcess &process = startCordon({"run", "-c", "echo started; read -r; " + script});
    std::ignore = waitUntil([&] { return process.canReadLine() || process.state() == QProcess::NotRunning; });
    if (process.readLine() != "started\n")
        QTest::qFail("the command never started: " + process.readAllStandardError(), __FILE__, __LINE__);
    return process;
}

Finished Box::proceed(QProcess &process)
{
    process.write("\n");
    return finish(process);
}

Finished Box::cordonWithout(long call, int error, const QStringList &arguments, const QByteArray &input) const
{
    const QString filtered = QString("import ctypes as c, os, struct, sys\n"
                                     "code = c.create_string_buffer(struct.pack('HBBI' * 4, 32, 0, 0, 0, 21, 0, 1, %1, "
                                     "6, 0, 0, 0x50000 + %2, 6, 0, 0, 0x7fff0000))\n"
                                     "prctl, zero = c.CDLL(None).prctl, c.c_long(0)\n"
                                     "assert prctl(38, c.c_long(1), zero, zero, zero) == 0\n"
                                     "assert prctl(22, c.c_long(2), struct.pack('HP', 4, c.addressof(code))) == 0\n"
                                     "os.execv(sys.argv[1], sys.argv[1:])")
                                 .arg(call)
                                 .arg(error);
    return this->call("/usr/bin/python3", QStringList{"-c", filtered, builtProgram("cordon")} + arguments, input);
}

QByteArray Box::tree() const
{
    return shell("export LC_ALL=C; find . -name .git -prune -o -printf '%p %y %m %l\\n' | sort;"
                 " find . -name .git -prune -o -type f -readable -exec md5sum {} + | sort");
}

QString Box::python(const QString &source)
{
    return "/usr/bin/python3 -c " + shellQuote(source);
}

} // namespace cordon::test
