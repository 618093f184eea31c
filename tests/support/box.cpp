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
    if (result.status != 0 || result.err.contains("cordon: "))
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

QString Box::python(const QString &source)
{
    return "/usr/bin/python3 -c " + shellQuote(source);
}

} // namespace cordon::test
