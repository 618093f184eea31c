#include "platform/linux/bubblewrap_job.h"

#include "core/base/files.h"
#include "core/base/paths.h"

#include "core/base/child_setup.h"
#include "core/base/logging.h"
#include "core/network/run_network.h"
#include "platform/linux/bwrap_arguments.h"
#include "platform/linux/gate/call_listener.h"
#include "platform/linux/gate/gate_support.h"
#include "platform/linux/launch_inputs.h"
#include "platform/linux/network_link.h"
#include "platform/linux/refused_sockets.h"
#include "platform/linux/run_processes.h"
#include "platform/linux/session_link.h"
#include "platform/linux/shared_caches.h"

#include <QFile>
#include <QTimer>
#include <algorithm>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>

namespace cordon {
namespace {

// A socket's path holds 107 bytes, and programs add up to 50 of their own to TMPDIR.
constexpr qsizetype maxTemporaryPathBytes = 56;

// Makes this process and its descendants the kernel's first choice when memory runs out. Only system calls are safe.
void volunteerForMemoryKills()
{
    const UniqueFd file(::open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC));
    std::ignore = ::write(file.get(), "1000", 4);
}

} // namespace

BubblewrapJob::BubblewrapJob() = default;

BubblewrapJob::~BubblewrapJob()
{
    endSandbox();
}

void BubblewrapJob::endSandbox()
{
    // Killing bubblewrap while it sets up could strand its child; cordon-init leaves as soon as the socket closes.
    m_process.disconnect(this);
    m_watch.reset();
    m_controlReady.reset();
    m_control.reset();
    if (m_session && !m_isEmpty)
        m_session->endAndWait();
    m_process.waitForFinished();
    m_listener.reset();
}

Result<> BubblewrapJob::start(const BubblewrapPrograms &programs, Launch launch, const Confinement &confinement)
{
    const WriteProtection protection = confinement.gate ? WriteProtection::Gate : WriteProtection::Mounts;
    const Result<MountPlan> plan =
        confinement.mounts ? *confinement.mounts : planMounts(confinement.files, Disk::real(), protection);
    if (!plan)
        return plan.error();
    m_plan = *plan;
    m_programs = programs;
    m_confinement = confinement;
    if (Result<> prepared = prepareHome(); !prepared)
        return prepared;
    m_launch = std::move(launch);
    for (int &stream : m_launch.streams) {
        if (stream != Launch::ownTerminal && (stream = ::fcntl(stream, F_DUPFD_CLOEXEC, 3)) < 0)
            return systemError(msg("Backend", "Cannot prepare the sandbox: %1"));
        m_streams.emplace_back(stream);
    }
    return spawn(Mounting::Shared);
}

Result<> BubblewrapJob::prepareHome()
{
    Result<UniqueFd> lock = prepareLayerFor(m_plan, m_confinement.files);
    const Result<QStringList> overlays =
        lock ? cacheOverlayOptions(m_plan, m_confinement.files.home.layer) : lock.error();
    if (!overlays)
        return overlays.error();
    m_layerLock = std::move(*lock);
    m_confinement.heldDescriptors << m_layerLock.get();
    joinHolder(*overlays);
    if (m_holder)
        refreshCacheOverlays(*m_holder, {m_confinement.host, m_programs, m_confinement.workspace});
    return {};
}

void BubblewrapJob::joinHolder(const QStringList &overlayOptions)
{
    m_overlayOptions = overlayOptions;
    m_session.reset();
    m_holder.reset();
    HolderRequest request{m_confinement.host, m_programs, m_confinement.workspace, overlayOptions,
                          m_confinement.session};
    if (!request.session.isEmpty()) {
        // Only the broker that comes with the gate keeps each run to its own proxy.
        Result<Holder> shared =
            m_confinement.gate ? Holder::join(request) : Error{msg("Backend", "That needs the write gate.")};
        if (shared) {
            m_session = std::make_unique<SessionLink>(m_holder.emplace(std::move(*shared)).socket(),
                                                      [this](int ceiling) { m_end = JobEnd::overCeiling(ceiling); });
            if (m_confinement.caller > 0)
                m_session->watchCaller(m_confinement.caller, [this] { emit callerEnded(); });
            return;
        }
        m_confinement.notifyOnce(msg("Backend", "This command does not share the session's localhost and processes. %1")
                                     .arg(shared.error().message()));
        request.session.clear();
    }
    if (overlayOptions.isEmpty())
        return;
    Result<Holder> holder = Holder::join(request);
    if (holder)
        m_holder = std::move(*holder);
    else
        m_confinement.notifyOnce(
            msg("Backend", "The host's package caches do not show in the sandbox. %1").arg(holder.error().message()));
}

Result<> BubblewrapJob::spawn(Mounting mounting)
{
    Launch launch = m_launch;
    std::optional<FolderAlias> alias;
    if (QFile::encodeName(m_confinement.temporaryFolder).size() > maxTemporaryPathBytes)
        alias = {m_confinement.temporaryFolder, "/dev/tmp"};
    for (const char *name : {"TMPDIR", "TEMP", "TMP"})
        launch.environment.insert(name, alias ? alias->target : m_confinement.temporaryFolder);

    std::array<int, 2> ends{-1, -1};
    Inheritance inheritance;
    inheritance.failed = ::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0;
    m_control.reset(ends[0]);
    const UniqueFd farEnd(ends[1]);
    for (const int lock : m_confinement.heldDescriptors)
        inheritance.pass(lock);
    const QStringList ownFiles = provideProxy(launch, m_confinement, m_plan, m_programs.init, inheritance) +
                                 provideExclusions(m_confinement.files, inheritance);
    const bool isShared = mounting == Mounting::Shared;
    MountPlan structure = m_plan;
    if (m_holder)
        useCacheOverlays(structure, m_confinement.files.home.layer, m_holder->overlayOptions());
    m_covers = isShared ? takeCovers(structure, ownFiles + QStringList{m_programs.init}) : QList<Mount>();
    BwrapMounts mounts = bwrapMounts(structure, m_confinement.host.home, alias);
    if (m_session)
        mounts.takeProcFrom(m_holder->procfs());
    m_sealed = isShared ? mounts.sealed : QStringList();
    const QStringList arguments =
        bwrapIsolation(bool(m_session)) + mounts.options + ownFiles +
        (isShared ? QStringList() : mounts.sealingOptions()) +
        QStringList{"--", m_programs.init, control::protocol.data(), inheritance.pass(farEnd.get()),
                    inheritance.passContent(launchFileFor(launch, m_confinement, bool(m_session), inheritance))};
    if (inheritance.failed)
        return systemError(msg("Backend", "Cannot prepare the sandbox: %1"));

    // A session of its own keeps signals for Cordon's process group away from bubblewrap.
    setChildSetup(m_process, [this, &inheritance] {
        ::setsid();
        volunteerForMemoryKills();
        inheritance.keepAcrossExec();
        if (m_holder && !m_holder->enter())
            ::_exit(125);
    });
    QProcessEnvironment bare;
    bare.insert("LC_ALL", "C");
    m_process.setProcessEnvironment(bare);
    m_process.setStandardInputFile(QProcess::nullDevice());
    m_process.setStandardOutputFile(QProcess::nullDevice());
    qCDebug(logSandbox) << "Starting" << m_programs.bwrap << mounts.options << "with" << m_covers.size() << "covers,"
                        << (m_confinement.gate ? "gated" : "not gated");
    m_process.start(m_programs.bwrap, arguments);
    if (!m_process.waitForStarted())
        return Error{msg("Backend", "Cannot start bubblewrap: %1").arg(m_process.errorString()), m_programs.bwrap};

    m_controlReady = std::make_unique<QSocketNotifier>(m_control.get(), QSocketNotifier::Read);
    connect(m_controlReady.get(), &QSocketNotifier::activated, this, [this] {
        // No process of the command is left then, so the caller need not wait while the namespaces are taken down.
        if (readPacket() == control::Type::Ended)
            finish();
    });
    connect(&m_process, &QProcess::finished, this, &BubblewrapJob::finish);
    m_memoryKillsBefore = countMemoryKills();
    return {};
}

void BubblewrapJob::sendSignal(int number)
{
    m_isToldToEnd = m_isToldToEnd || number == SIGHUP || number == SIGINT || number == SIGQUIT || number == SIGTERM;
    if (m_hasSurvivors)
        m_session->signalAll(number);
    else
        tell(control::Type::Signal, number);
}

void BubblewrapJob::kill()
{
    m_isToldToEnd = m_isKilled = true;
    if (m_session)
        m_session->end();
    else
        tell(control::Type::Kill, 0);
}

void BubblewrapJob::tell(control::Type type, int number)
{
    if (!m_watch)
        m_toldEarly.push_back({type, number});
    control::send(m_control.get(), type, number);
}

// One at a time, so that a command that keeps cordon-init asking cannot hold off signals and the time limit.
std::optional<control::Type> BubblewrapJob::readPacket()
{
    std::optional<control::Packet> packet = control::receive(m_control.get());
    if (!packet) {
        m_controlReady->setEnabled(errno == EAGAIN);
        return std::nullopt;
    }
    const control::Type type = packet->type;
    handle(std::move(*packet));
    return type;
}

void BubblewrapJob::handle(control::Packet packet)
{
    const QString text = QString::fromStdString(packet.text);
    switch (packet.type) {
    case control::Type::UserNamespace:
        if (m_session)
            m_session->adopt(packet.descriptor, m_confinement.settings.maxProcesses);
        if (m_session && m_isKilled)
            m_session->end();
        break;
    case control::Type::MountNamespace:
        m_inside.mountNamespace = std::move(packet.descriptor);
        break;
    case control::Type::MountTable:
        m_inside.mountTable = std::move(packet.descriptor);
        break;
    case control::Type::RootFolder:
        m_rootForGate.reset(::fcntl(packet.descriptor.get(), F_DUPFD_CLOEXEC, 3));
        m_inside.root = std::move(packet.descriptor);
        break;
    case control::Type::Listener:
        m_trappedCalls = std::move(packet.descriptor);
        break;
    case control::Type::SocketCalls:
        listen(std::move(packet.descriptor));
        break;
    case control::Type::Start:
        completeSandbox(packet.descriptor.get());
        break;
    case control::Type::Terminal:
        emit terminalOpened(packet.descriptor.release());
        break;
    case control::Type::Suspended:
        emit suspended();
        break;
    case control::Type::SocketRefused:
        if (const std::optional<Violation> violation =
                describeRefusedSocket(text, m_confinement.settings.network.enabled))
            emit blocked(*violation);
        break;
    case control::Type::SetupFailed:
        fail(msg("Backend", "The sandbox could not be set up (%1): %2").arg(text).arg(qt_error_string(packet.number)));
        break;
    case control::Type::NotExecuted:
        m_end = JobEnd::notStarted(m_launch.arguments.first(), packet.number);
        break;
    case control::Type::CommandEnded:
    case control::Type::Ended:
        noteCommandEnd(packet.number, packet.type == control::Type::CommandEnded);
        break;
    case control::Type::OverCeiling:
        m_end = JobEnd::overCeiling(packet.number);
        break;
    case control::Type::RunListConnection:
        emit runListReached(packet.descriptor.release());
        break;
    case control::Type::ProxyConnection:
    case control::Type::ProxyListener:
    case control::Type::ProxyBypassed:
    case control::Type::ReachPort:
    case control::Type::PublishPort:
    case control::Type::OpenSocket:
        if (m_confinement.network)
            handleNetworkPacket(std::move(packet), *m_confinement.network);
        break;
    case control::Type::Granted:
    case control::Type::Connection:
    case control::Type::Signal:
    case control::Type::Kill:
        break; // cordon-init never sends these on this socket.
    }
}

void BubblewrapJob::noteCommandEnd(int waitStatus, bool othersAreLeft)
{
    m_isEmpty = !othersAreLeft;
    const bool isNews = !m_end;
    if (isNews) {
        m_end = WIFEXITED(waitStatus) ? JobEnd{JobEnd::Kind::Exited, WEXITSTATUS(waitStatus)}
                                      : JobEnd{JobEnd::Kind::Signalled, WTERMSIG(waitStatus)};
        if (m_end->code != 0 && !m_isToldToEnd)
            m_end->noteMemoryKills(countMemoryKills() - m_memoryKillsBefore);
    }
    if (!othersAreLeft)
        return;
    // Ctrl-C on the command's own terminal comes as a key.
    const bool isInterrupted = m_end->kind == JobEnd::Kind::Signalled && m_end->code == SIGINT;
    const bool endedByItself = isNews && !m_isToldToEnd && !isInterrupted && !m_hasFinished;
    m_hasSurvivors = endedByItself && m_session && m_confinement.keepsSurvivors;
    if (m_hasSurvivors) {
        emit commandEnded(*m_end);
        m_end->problem = {};
    } else {
        m_end->endedOthers = endedByItself;
        kill();
    }
}

void BubblewrapJob::completeSandbox(int question)
{
    if (m_watch || m_end || m_hasFinished || (m_session && m_isKilled))
        return;
    if ((m_covers.isEmpty() && m_sealed.isEmpty()) ||
        m_inside.cover(m_covers, m_sealed, m_holder ? &*m_holder : nullptr)) {
        m_streams.clear();
        control::send(question, control::Type::Granted);
        const auto stop = [this](const QString &path) {
            fail(msg("Backend", "The command was stopped: %1 was replaced from outside, and could not be protected "
                                "again.")
                     .arg(path));
        };
        m_watch = std::make_unique<MountWatch>(std::move(m_inside), m_plan, stop);
        return;
    }
    // A setuid bubblewrap or a container's filter keeps this process out. Bubblewrap then makes every mount itself.
    spawnAgain(Mounting::ByBubblewrapAlone, false);
}

void BubblewrapJob::spawnAgain(Mounting mounting, bool rejoins)
{
    m_process.disconnect(this);
    m_controlReady->setEnabled(false);
    QTimer::singleShot(0, this, [this, mounting, rejoins] {
        endSandbox();
        m_end.reset();
        if (rejoins)
            joinHolder(m_overlayOptions);
        if (const Result<> spawned = spawn(mounting); !spawned)
            emit finished({JobEnd::Kind::Failed, 0, spawned.error().message()});
        for (const control::Header &order : m_toldEarly)
            control::send(m_control.get(), order.type, order.number);
    });
}

void BubblewrapJob::listen(UniqueFd socketCalls)
{
    std::unique_ptr<GateScene> scene;
    if (m_confinement.gate) {
        scene = std::make_unique<GateScene>(GateScene{
            *m_confinement.gate, std::move(m_rootForGate), UniqueFd(::open("/proc/self/fd", O_PATH | O_CLOEXEC)), {}});
        for (const QString &path : ungatedPathsOf(m_confinement.files))
            scene->ungatedPaths << QFile::encodeName(path);
    }
    const bool isComplete = m_trappedCalls && socketCalls && (!scene || (scene->root && scene->ownDescriptors));
    m_listener = std::make_unique<CallListener>(std::move(m_trappedCalls), std::move(socketCalls), std::move(scene));
    if (!isComplete || !m_listener->start())
        fail(msg("Backend", "Cannot prepare the sandbox: %1").arg(qt_error_string(isComplete ? EAGAIN : EMFILE)));
}

void BubblewrapJob::fail(const Message &problem)
{
    m_end = JobEnd{JobEnd::Kind::Failed, 0, problem};
    kill();
}

void BubblewrapJob::finish()
{
    if (std::exchange(m_hasFinished, true))
        return;
    while (readPacket()) {
    }
    // A holder that died before the command began costs nothing but a new one.
    if (!m_watch && !m_isKilled && m_session && m_rejoinsLeft-- > 0 && m_session->isLost()) {
        m_hasFinished = false;
        return spawnAgain(Mounting::Shared, true);
    }
    m_streams.clear();
    if (m_session && !m_isEmpty)
        m_session->endAndWait();
    if (!m_end && m_session && m_isKilled)
        m_end = JobEnd{JobEnd::Kind::Signalled, SIGKILL};
    if (m_watch && (!m_end || (m_hasSurvivors && !m_isEmpty && !m_isKilled && m_end->problem.isEmpty()))) {
        fail(msg("Backend", "The sandbox's own processes were killed, so the command was stopped."));
        // If only bubblewrap was killed, the command lives until cordon-init has obeyed and hung up.
        pollfd hangUp{m_control.get(), 0, 0};
        ::poll(&hangUp, 1, 5000);
    }
    if (!m_end) {
        const QString said = QString::fromUtf8(m_process.readAllStandardError()).trimmed().left(2000);
        m_end = JobEnd::noSandbox(said.isEmpty() ? QString("bwrap: exit %1").arg(m_process.exitCode()) : said);
    }
    m_watch.reset();
    m_listener.reset();
    emit finished(*m_end);
}

} // namespace cordon
