#include "platform/linux/run_processes.h"

#include "core/base/folders.h"

#include <QFile>

#include <algorithm>
#include <unistd.h>

namespace cordon {
namespace {

// Empty for a process that has just ended.
QByteArray readProc(const QString &name)
{
    QFile file("/proc/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray valueAfter(const QByteArray &lines, const QByteArray &label)
{
    const qsizetype start = ('\n' + lines).indexOf('\n' + label);
    return start < 0 ? QByteArray() : lines.mid(start, lines.indexOf('\n', start) - start).mid(label.size()).trimmed();
}

// The listening sockets of this process's network namespace, by the name that a descriptor's link gives them.
QHash<QString, int> listenersAround(qint64 process)
{
    QHash<QString, int> ports;
    for (const char *table : {"/net/tcp", "/net/tcp6"}) {
        for (const QByteArray &line : readProc(QString::number(process) + table).split('\n')) {
            const QByteArrayList cells = line.simplified().split(' ');
            if (cells.size() > 9 && cells[3] == "0A")
                ports.insert("socket:[" + cells[9] + ']', cells[1].right(4).toInt(nullptr, 16));
        }
    }
    return ports;
}

RunProcess describeProcess(qint64 process, const ProcessFacts &facts, const QHash<QString, int> &listeners)
{
    const QString folder = QString::number(process);
    RunProcess described{process, facts.innermostId,
                         QString::fromUtf8(readProc(folder + "/cmdline").left(4096).replace('\0', ' ')).trimmed()};
    const QString descriptors = "/proc/" + folder + "/fd/";
    for (const FolderEntry &entry : listeners.isEmpty() ? QList<FolderEntry>() : listFolder(descriptors).valueOr({})) {
        if (const int port = listeners.value(linkTarget(descriptors + entry.name));
            port && !described.ports.contains(port))
            described.ports << port;
    }
    std::ranges::sort(described.ports);
    return described;
}

} // namespace

std::optional<ProcessFacts> ProcessFacts::of(qint64 process)
{
    const QByteArray status = readProc(QString::number(process) + "/status");
    if (status.isEmpty())
        return std::nullopt;
    return ProcessFacts{valueAfter(status, "Name:"), valueAfter(status, "PPid:").toLongLong(),
                        valueAfter(status, "NSpid:").split('\t').last().toLongLong(),
                        valueAfter(status, "State:").startsWith('Z')};
}

QHash<qint64, QList<RunProcess>> findRunProcesses(const QList<qint64> &supervisors)
{
    QHash<qint64, ProcessFacts> facts;
    QHash<qint64, QList<qint64>> children;
    for (const FolderEntry &entry : supervisors.isEmpty() ? QList<FolderEntry>() : listFolder("/proc").valueOr({})) {
        const qint64 process = entry.name.toLongLong();
        if (const auto found = process > 0 ? ProcessFacts::of(process) : std::nullopt; found && !found->hasEnded) {
            facts.insert(process, *found);
            children[found->parent] << process;
        }
    }
    const auto childrenOf = [&](const QList<qint64> &parents) {
        QList<qint64> all;
        for (const qint64 parent : parents)
            all << children.value(parent);
        return all;
    };
    QHash<qint64, QList<RunProcess>> found;
    for (const qint64 supervisor : supervisors) {
        // Below the supervisor come bubblewrap and cordon-init, which adopts every orphan of the run.
        QList<qint64> inits = childrenOf(childrenOf({supervisor}));
        inits.removeIf([&](qint64 process) { return facts.value(process).program != "cordon-init"; });
        QList<qint64> level = childrenOf(inits);
        const QHash<QString, int> listeners = level.isEmpty() ? QHash<QString, int>() : listenersAround(level.first());
        for (; !level.isEmpty() && found[supervisor].size() < facts.size(); level = childrenOf(level)) {
            for (const qint64 process : std::as_const(level))
                found[supervisor] << describeProcess(process, facts.value(process), listeners);
        }
        // The supervisor itself listens on the host for each port that it shares.
        const QList<int> shared =
            listeners.isEmpty() ? QList<int>() : describeProcess(supervisor, {}, listenersAround(supervisor)).ports;
        for (RunProcess &process : found[supervisor]) {
            std::ranges::copy_if(process.ports, std::back_inserter(process.sharedPorts),
                                 [&](int port) { return shared.contains(port); });
        }
    }
    return found;
}

QString programListeningOn(int port)
{
    const QHash<QString, int> listeners = listenersAround(::getpid());
    for (const FolderEntry &entry : listFolder("/proc").valueOr({})) {
        const qint64 process = entry.name.toLongLong();
        if (process > 0 && describeProcess(process, {}, listeners).ports.contains(port))
            return QString::fromUtf8(ProcessFacts::of(process).value_or(ProcessFacts()).program);
    }
    return {};
}

qint64 countMemoryKills()
{
    return valueAfter(readProc("vmstat"), "oom_kill ").toLongLong();
}

} // namespace cordon
