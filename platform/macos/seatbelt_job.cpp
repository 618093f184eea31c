#include "platform/macos/seatbelt_job.h"

#include "core/base/files.h"
#include "core/base/folders.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/network/client_setup.h"
#include "core/network/run_network.h"
#include "core/network/sockets.h"
#include "core/process/host_job.h"
#include "platform/macos/moved_caches.h"
#include "platform/macos/seatbelt_profile.h"

#include <QFile>
#include <QHostAddress>
#include <QTimer>
#include <cstdlib>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <termios.h>

namespace cordon {
namespace {

// sandbox-exec's own failures look like a command's. So its standard error leads to Cordon until this shell, inside the
// sandbox, has reported in and taken the real one from descriptor 3.
constexpr const char *startScript = R"(printf started >&2; exec 2>&3 3>&-; exec "$@")";
constexpr int parkedErrors = 3;

// The proxy is on the host's loopback, since Seatbelt gives a command none of its own. Returns its port.
Result<int> provideHostProxy(Launch &launch, RunNetwork &network, const QString &helpers)
{
    UniqueFd listener = listenOn(QHostAddress::LocalHost, 0);
    if (!listener)
        return systemError(msg("Backend", "Cannot prepare the sandbox: %1"));
    const int port = localPortOf(listener.get());
    network.serveProxy(std::move(listener));

    // No file of the host can be covered with another here, and an empty policy says so.
    const ClientSetup setup = setUpClients({.port = port,
                                            .helperFolder = shellQuote(helpers) == helpers ? helpers : "",
                                            .tunnelCommand = QString("/usr/bin/nc -X 5 -x 127.0.0.1:%1").arg(port),
                                            .lender = &network.lender()},
                                           launch.environment, FilePolicy(ReadScope::Minimal));
    for (const auto &[path, content] : setup.helpers) {
        if (const Result<> saved = saveFile(path, content); !saved)
            return saved.error();
        ::chmod(QFile::encodeName(path), 0500);
    }
    launch.environment = setup.environment;
    // The JVM would connect to an IPv4-mapped address, which Seatbelt does not take for localhost.
    if (const QString java = launch.environment.value("JAVA_TOOL_OPTIONS"); !java.isEmpty())
        launch.environment.insert("JAVA_TOOL_OPTIONS", "-Djava.net.preferIPv4Stack=true " + java);
    return port;
}

Result<SeatbeltReach> provideReach(Launch &launch, const Confinement &confinement, const QString &helpers)
{
    SeatbeltReach reach;
    if (RunNetwork *network = confinement.network; network && network->proxyPort() != 0) {
        reach = SeatbeltReach::of(network->localAccess(), confinement.files);
        const Result<int> port = provideHostProxy(launch, *network, helpers);
        if (!port)
            return port.error();
        reach.proxyPort = *port;
        network->localAccess().shareAgentSocket(launch.environment);
    }
    // Seatbelt cannot tell the command's sockets from the host's, except by a folder that only the command uses.
    if (!confinement.temporaryFolder.isEmpty())
        reach.sockets[confinement.temporaryFolder] = true;
    return reach;
}

void prepareVariables(Launch &launch, const QString &temporaryFolder)
{
    for (const char *name : {"TMPDIR", "TEMP", "TMP"})
        launch.environment.insert(name, temporaryFolder);
    // They would load code into sandbox-exec before it has applied the profile.
    launch.assignments.removeIf([](const QByteArray &assignment) { return assignment.startsWith("DYLD_"); });
    for (const QString &name : launch.environment.keys()) {
        if (name.startsWith("DYLD_"))
            launch.environment.remove(name);
    }
}

QList<int> openDescriptors()
{
    QList<int> descriptors;
    for (const FolderEntry &entry : listFolder("/dev/fd").valueOr({}))
        descriptors << entry.name.toInt();
    return descriptors;
}

} // namespace

Result<> SeatbeltJob::start(const QString &sandboxExec, Launch launch, const Confinement &confinement)
{
    prepareVariables(launch, confinement.temporaryFolder);
    FilePolicy files = confinement.files;
    Result<UniqueFd> layerLock = moveCachesToLayer(confinement.host, files, launch.environment);
    if (!layerLock)
        return layerLock.error();
    m_layerLock = std::move(*layerLock);
    // The helpers lie where no command can write, since an earlier one could leave a link in the temporary folder.
    QString helpers;
    if (m_layerLock) {
        helpers = m_helpers.emplace(files.home.layer.folder + "/helpers-XXXXXX").path();
        if (helpers.isEmpty())
            return Error{msg("Backend", "Cannot prepare the sandbox: %1").arg(m_helpers->errorString())};
        files.add({helpers, PathEffect::AllowRead, PathReason::OwnRun});
    }
    for (const auto &[path, content] : files.home.copies) {
        files.grantLinks << resolvePath(path).links;
    }
    Result<SeatbeltReach> reach = provideReach(launch, confinement, helpers);
    if (!reach)
        return reach.error();
    const Result<QString> terminal = launch.userTerminal < 0 ? QString() : openTerminal(launch);
    if (!terminal)
        return terminal.error();
    reach->terminal = *terminal;

    QByteArrayList arguments{QFile::encodeName(sandboxExec)};
    for (const QString &argument : seatbeltProfile(files, *reach).arguments())
        arguments << argument.toUtf8();
    launch.arguments = arguments + QByteArrayList{"/bin/sh", "-c", startScript, "cordon"} + launch.arguments;
    const QList<int> inherited = openDescriptors();
    Result<std::unique_ptr<Job>> process =
        startInOwnSession(launch, [&] { connectStreams(launch.streams, inherited); });
    if (!process)
        return process.error();

    m_process = std::move(*process);
    m_startReport.writeEnd.reset();
    m_terminal.reset();
    connect(m_process.get(), &Job::finished, this, &SeatbeltJob::finish);
    if (m_terminalMaster)
        QTimer::singleShot(0, this, [this] { emit terminalOpened(m_terminalMaster.release()); });
    return {};
}

Result<QString> SeatbeltJob::openTerminal(const Launch &launch)
{
    m_terminalMaster.reset(::posix_openpt(O_RDWR | O_NOCTTY));
    const int master = m_terminalMaster.get();
    const QByteArray device = ::grantpt(master) == 0 && ::unlockpt(master) == 0 ? ::ptsname(master) : "";
    m_terminal.reset(::open(device, O_RDWR | O_NOCTTY | O_CLOEXEC));
    termios modes{};
    winsize size{};
    if (!m_terminal || ::tcgetattr(launch.userTerminal, &modes) != 0 ||
        ::ioctl(launch.userTerminal, TIOCGWINSZ, &size) != 0)
        return systemError(msg("Backend", "Cannot prepare the sandbox: %1"));
    if (!launch.terminalIsRaw) {
        modes.c_oflag &= ~OPOST;
        modes.c_lflag &= ~ECHO;
    }
    ::fcntl(master, F_SETFD, FD_CLOEXEC);
    ::tcsetattr(m_terminal.get(), TCSANOW, &modes);
    ::ioctl(m_terminal.get(), TIOCSWINSZ, &size);
    return QFile::decodeName(device);
}

// In the child, between fork and exec.
void SeatbeltJob::connectStreams(const std::array<int, 3> &streams, const QList<int> &inherited) const
{
    for (const int descriptor : inherited)
        ::fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    if (m_terminal && ::ioctl(m_terminal.get(), TIOCSCTTY, 0) != 0)
        ::_exit(1);
    // Copied out of the way first, since one's target may be another's source.
    std::array<int, parkedErrors + 1> sources{streams[0], streams[1], m_startReport.writeEnd.get(), streams[2]};
    for (int &source : sources)
        source = ::fcntl(source == Launch::ownTerminal ? m_terminal.get() : source, F_DUPFD_CLOEXEC, parkedErrors + 1);
    for (int target = 0; target <= parkedErrors; ++target) {
        if (::dup2(sources[target], target) != target)
            ::_exit(1);
    }
}

void SeatbeltJob::finish(const JobEnd &end)
{
    makeNonBlocking(m_startReport.readEnd.get());
    QByteArray report(2000, '\0');
    report.truncate(::read(m_startReport.readEnd.get(), report.data(), report.size()));
    if (report.endsWith("started") || end.kind == JobEnd::Kind::Signalled) {
        emit finished(end);
        return;
    }
    const QString said = QString::fromUtf8(report).trimmed();
    emit finished(JobEnd::noSandbox(said.isEmpty() ? QString("sandbox-exec: exit %1").arg(end.code) : said));
}

} // namespace cordon
