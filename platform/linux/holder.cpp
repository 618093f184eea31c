#include "platform/linux/holder.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/session/holder_files.h"
#include "platform/linux/control.h"
#include "platform/linux/inheritance.h"

#include <QFile>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/wait.h>

namespace cordon {
namespace {

using control::HolderType;

// A holder's socket. It is named through a descriptor, since a socket's path holds only 107 bytes.
struct HolderAddress {
    explicit HolderAddress(const QString &path)
        : folder(::open(QFile::encodeName(parentOf(path)), O_RDONLY | O_DIRECTORY | O_CLOEXEC)),
          name(QFile::encodeName(path.section(u'/', -1)))
    {
        qstrncpy(address.sun_path, "/proc/self/fd/" + QByteArray::number(folder.get()) + '/' + name,
                 sizeof address.sun_path);
    }

    [[nodiscard]] UniqueFd connect() const
    {
        UniqueFd socket(::socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0));
        const bool isConnected =
            ::connect(socket.get(), reinterpret_cast<const sockaddr *>(&address), sizeof address) == 0;
        return isConnected ? std::move(socket) : UniqueFd();
    }

    [[nodiscard]] UniqueFd listen() const
    {
        ::unlinkat(folder.get(), name, 0);
        UniqueFd socket(::socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0));
        const bool listens = ::bind(socket.get(), reinterpret_cast<const sockaddr *>(&address), sizeof address) == 0 &&
                             ::listen(socket.get(), SOMAXCONN) == 0;
        return listens ? std::move(socket) : UniqueFd();
    }

    UniqueFd folder;
    QByteArray name;
    sockaddr_un address{AF_UNIX, {}};
};

// What comes before the "+" must be the same for a holder to be of use. For the rest, an unused one is replaced.
QByteArray identityOf(const HolderRequest &request)
{
    struct stat mounts {};
    ::stat("/proc/self/ns/mnt", &mounts);
    return QByteArray(control::protocol.data()) + '-' + QByteArray::number(qulonglong(mounts.st_ino)) + '-' +
           QByteArray::number(::getgid()) + '+' +
           sha256(request.overlayOptions.join(QChar(0)).toUtf8()).left(16).toLatin1();
}

QString procfsPathOf(const HolderRequest &request)
{
    return request.session.isEmpty() ? QString() : holdersFolder(request.host) + "/proc";
}

QByteArray contentOf(int file)
{
    struct stat status {};
    ::fstat(file, &status);
    QByteArray content(status.st_size, '\0');
    content.resize(std::max<ssize_t>(::pread(file, content.data(), content.size(), 0), 0));
    return content;
}

// Runs after fork(), so it makes only system calls.
[[noreturn]] void becomeHolder(char *const *arguments, const Inheritance &inheritance, int errors, const Holder *outer)
{
    const int nothing = ::open("/dev/null", O_RDWR);
    ::dup2(nothing, STDIN_FILENO);
    ::dup2(nothing, STDOUT_FILENO);
    ::dup2(errors, STDERR_FILENO);
    inheritance.keepAcrossExec();
    for (int number = 1; number < NSIG; ++number)
        std::ignore = std::signal(number, SIG_DFL);
    std::array<char *, 1> noVariables{};
    if (::chdir("/") == 0 && (!outer || outer->enter()))
        ::execve(arguments[0], arguments, noVariables.data());
    ::_exit(127);
}

// Bubblewrap makes the namespaces, because some systems let no other program do so. Returns the file that gets its
// complaints.
Result<UniqueFd> startHolder(const HolderRequest &request, const HolderAddress &address, UniqueFd listener)
{
    std::optional<Holder> outer;
    QStringList options = request.overlayOptions;
    QStringList overlays = request.overlayOptions;
    if (!request.session.isEmpty()) {
        HolderRequest ofWorkspace = request;
        ofWorkspace.session.clear();
        if (Result<Holder> joined = overlays.isEmpty() ? Error() : Holder::join(ofWorkspace))
            outer = std::move(*joined);
        overlays = outer ? outer->overlayOptions() : QStringList();
        const QString procfs = procfsPathOf(request);
        options = {"--unshare-net", "--unshare-pid", "--unshare-ipc", "--as-pid-1",
                   "--proc",        procfs,          "--chdir",       procfs};
    }

    Inheritance inheritance;
    UniqueFd errors = memoryFile({});
    QByteArrayList words;
    for (const QString &word : QStringList{request.programs.bwrap, "--unshare-user", "--dev-bind", "/", "/"} + options +
                                   QStringList{"--", request.programs.init, "hold"})
        words << QFile::encodeName(word);
    words << address.name << identityOf(request) << inheritance.pass(listener.get())
          << inheritance.pass(address.folder.get()) << inheritance.passContent(overlays.join(QChar(0)).toUtf8())
          << inheritance.pass(outer ? outer->socket() : -1);
    std::vector<char *> arguments;
    for (QByteArray &word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);

    // Forking twice takes it out of this process's tree, which an agent may kill as a whole.
    const pid_t middle = errors && !inheritance.failed ? ::fork() : -1;
    if (middle == 0) {
        ::setsid();
        if (::fork() == 0)
            becomeHolder(arguments.data(), inheritance, errors.get(), outer ? &*outer : nullptr);
        ::_exit(0);
    }
    if (middle < 0)
        return systemError(msg("Backend", "Cannot start bubblewrap: %1"), request.programs.bwrap);
    while (::waitpid(middle, nullptr, 0) < 0 && errno == EINTR) {
    }
    return errors;
}

struct HolderConnection {
    UniqueFd socket;
    UniqueFd errors; // Of a holder that was started for it.
};

Result<HolderConnection> connectOrStart(const HolderRequest &request, const QString &path)
{
    if (UniqueFd socket = HolderAddress(path).connect())
        return HolderConnection{std::move(socket), {}};
    if (const Result<> made = makePrivateFolder(holdersFolder(request.host) + "/proc"); !made)
        return made.error();
    Result<UniqueFd> lock = lockFile(holdersFolder(request.host) + "/lock", LockMode::Exclusive);
    if (!lock)
        return lock.error();
    const HolderAddress address(path);
    if (UniqueFd socket = address.connect())
        return HolderConnection{std::move(socket), {}};
    UniqueFd listener = address.listen();
    UniqueFd socket = listener ? address.connect() : UniqueFd();
    if (!socket)
        return systemError(msg("Backend", "Cannot prepare the sandbox: %1"), path);
    // From here on, other runs wait in the socket's queue.
    lock->reset();
    Result<UniqueFd> errors = startHolder(request, address, std::move(listener));
    if (!errors)
        return errors.error();
    return HolderConnection{std::move(socket), std::move(*errors)};
}

} // namespace

Result<Holder> Holder::join(const HolderRequest &request)
{
    const QString path = request.session.isEmpty() ? workspaceHolderSocket(request.host, request.workspace)
                                                   : sessionHolderSocket(request.host, request.session);
    // The holder may be just leaving.
    constexpr int attempts = 8;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        Result<HolderConnection> connection = connectOrStart(request, path);
        if (!connection)
            return connection.error();
        Holder holder;
        holder.m_socket = std::move(connection->socket);
        holder.m_procfs = procfsPathOf(request);
        switch (holder.greet(identityOf(request))) {
        case Answer::Joined:
            return holder;
        case Answer::Busy:
            return Error{msg("Backend", "Earlier commands are still running under another version of Cordon, or in "
                                        "another container. See “cordon ps”.")};
        case Answer::Silent:
            return Error{msg("Backend", "The process that holds the shared namespaces does not answer."), path};
        case Answer::Gone:
            break;
        }
        if (const QByteArray said = contentOf(connection->errors.get()).trimmed(); !said.isEmpty())
            return Error{msg("Backend", "Cannot start bubblewrap: %1").arg(QString::fromUtf8(said.left(2000)))};
    }
    return Error{msg("Backend", "The process that holds the shared namespaces does not answer."), path};
}

Holder::Answer Holder::greet(const QByteArray &identity)
{
    constexpr int patience = 30'000;
    control::send(m_socket.get(), HolderType::Join, 0, identity.toStdString());
    for (;;) {
        pollfd ready{m_socket.get(), POLLIN, 0};
        if (::poll(&ready, 1, patience) == 0)
            return Answer::Silent;
        std::optional<control::HolderPacket> packet = control::receive<HolderType>(m_socket.get());
        if (!packet && errno == EAGAIN)
            continue;
        if (!packet)
            return Answer::Gone;
        if (packet->type != HolderType::Options) {
            m_process = std::move(packet->descriptor);
            return packet->type == HolderType::Joined ? Answer::Joined : Answer::Busy;
        }
        if (const QByteArray options = contentOf(packet->descriptor.get()); !options.isEmpty())
            m_overlayOptions = QString::fromUtf8(options).split(QChar(0));
    }
}

bool Holder::enter() const
{
    const int ofSession = holdsSession() ? CLONE_NEWNET | CLONE_NEWPID | CLONE_NEWIPC : 0;
    return ::setns(m_process.get(), CLONE_NEWUSER | CLONE_NEWNS | ofSession) == 0;
}

} // namespace cordon
