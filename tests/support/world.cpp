#include "tests/support/world.h"

#include "core/base/folders.h"
#include "core/base/json.h"
#include "core/base/paths.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QEventLoop>
#include <QTest>
#include <QTimer>
#include <sys/stat.h>
#include <unistd.h>

namespace cordon::test {
namespace {

void require(bool condition, const QString &problem)
{
    if (!condition)
        QTest::qFail(qPrintable(problem), __FILE__, __LINE__);
}

} // namespace

Json Finished::json() const
{
    return parseJson(out).valueOr(nullptr);
}

World::World() : m_folder("/var/tmp/cordon-test-XXXXXX")
{
    if (!m_folder.isValid())
        qFatal("Cannot create a folder in /var/tmp: %s", qPrintable(m_folder.errorString()));
    root = realPath(m_folder.path());
    home = root + "/home";
    workspace = home + "/work";
    require(QDir().mkpath(workspace), "cannot create " + workspace);
    write("~/.gitconfig", "[user]\nname = Test\nemail = test@example.test\n[init]\ndefaultBranch = main\n"
                          "[protocol \"file\"]\nallow = always\n");
    environment.insert("HOME", home);
    environment.insert("PATH", "/usr/local/bin:/usr/bin:/bin");
    environment.insert("LANG", "C.UTF-8");
    environment.insert("GIT_CONFIG_NOSYSTEM", "1"); // The machine may have a credential helper of its own.
    // So that a sanitizer's report from any program reaches the folder that tests/stress/run looks in.
    for (const char *name : {"ASAN_OPTIONS", "UBSAN_OPTIONS", "LSAN_OPTIONS"}) {
        if (qEnvironmentVariableIsSet(name))
            environment.insert(name, qEnvironmentVariable(name));
    }
}

World::~World()
{
    for (const auto &process : m_started) {
        process->kill();
        process->waitForFinished();
    }
    removeTree(root); // QTemporaryDir leaves names that are not UTF-8.
}

Host World::host() const
{
    Host result = *Host::fromEnvironment(environment);
    result.managedSettingsFile = root + "/managed-settings.json";
    return result;
}

QString World::path(const QString &name) const
{
    return expandPath(name, home, workspace);
}

QString World::write(const QString &name, const QByteArray &content, int mode) const
{
    QFile file(path(name));
    require(QDir().mkpath(parentOf(file.fileName())) && file.open(QIODevice::WriteOnly) &&
                file.write(content) == content.size() && ::fchmod(file.handle(), mode) == 0,
            "cannot write " + file.fileName());
    return file.fileName();
}

QByteArray World::read(const QString &name) const
{
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

bool World::exists(const QString &name) const
{
    return pathExists(path(name));
}

QString World::settings(const QByteArray &json) const
{
    return write(host().userSettingsFile(), json);
}

void World::initRepository() const
{
    shell("git init -q . && echo one > app.txt && git add -A && git commit -qm first");
}

QByteArray World::shell(const QString &script) const
{
    const Finished result = call("/bin/bash", {"-c", script});
    require(result.status == 0, script + " failed: " + QString::fromUtf8(result.all()));
    return result.out;
}

std::unique_ptr<QProcess> World::launch(const QString &program, const QStringList &arguments) const
{
    auto process = std::make_unique<QProcess>();
    process->setWorkingDirectory(workspace);
    process->setProcessEnvironment(environment);
    process->setChildProcessModifier([] { ::setsid(); });
    process->start(program, arguments);
    require(process->waitForStarted(), program + " did not start: " + process->errorString());
    return process;
}

Finished World::call(const QString &program, const QStringList &arguments, const QByteArray &input) const
{
    const std::unique_ptr<QProcess> process = launch(program, arguments);
    process->write(input);
    process->closeWriteChannel();
    return finish(*process);
}

Finished World::cordon(const QStringList &arguments, const QByteArray &input) const
{
    return call(builtProgram("cordon"), arguments, input);
}

QProcess &World::start(const QString &program, const QStringList &arguments)
{
    return *m_started.emplace_back(launch(program, arguments));
}

QProcess &World::startCordon(const QStringList &arguments)
{
    return start(builtProgram("cordon"), arguments);
}

Json World::auditRecords() const
{
    Json records = Json::array();
    for (const QFileInfo &file : QDir(host().dataFolder + "/audit").entryInfoList({"*.jsonl"})) {
        for (const QByteArray &line : read(file.filePath()).split('\n')) {
            if (const Result<Json> record = parseJson(line))
                records.push_back(*record);
        }
    }
    return records;
}

QString builtProgram(const QString &name)
{
    return realPath(QCoreApplication::applicationDirPath() + "/../bin/" + name);
}

bool waitUntil(const std::function<bool()> &condition, int milliseconds)
{
    const QDeadlineTimer deadline(milliseconds);
    while (!condition()) {
        if (deadline.hasExpired())
            return false;
        QEventLoop loop;
        QTimer::singleShot(3, &loop, &QEventLoop::quit);
        loop.exec();
    }
    return true;
}

Finished finish(QProcess &process)
{
    if (!waitUntil([&] { return process.state() == QProcess::NotRunning; }, 180'000)) {
        require(false, process.program() + u' ' + process.arguments().join(u' ') + " did not end");
        process.kill();
        process.waitForFinished();
    }
    const bool exited = process.error() != QProcess::FailedToStart && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace cordon::test
