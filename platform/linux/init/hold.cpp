#include "platform/linux/init/hold.h"

#include "platform/linux/control.h"
#include "platform/linux/init/ceiling.h"
#include "platform/linux/init/launch_file.h"
#include "platform/linux/init/process_table.h"

#include <algorithm>
#include <csignal>
#include <fcntl.h>
#include <list>
#include <map>
#include <poll.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>

namespace cordon::init {
namespace {

using control::HolderType;
using Clock = std::chrono::steady_clock;

constexpr std::chrono::minutes holderIdleTime{2};
// A session's holder starts in its procfs.
constexpr const char *sessionProcfs = ".";

struct Client {
    UniqueFd socket; // Closed once it has hung up.
    bool hasJoined = false;
    UniqueFd run; // Its run's user namespace, for as long as that may have a process.
    ino_t runId = 0;
    bool isEnding = false;
};

class Holding {
public:
    explicit Holding(const std::vector<std::string> &arguments)
        : m_name(arguments[0]), m_identity(arguments[1]), m_listener(toNumber(arguments[2])),
          m_folder(toNumber(arguments[3])), m_options(toNumber(arguments[4])), m_outer(toNumber(arguments[5])),
          m_self(static_cast<int>(::syscall(SYS_pidfd_open, ::getpid(), 0)))
    {
        sigset_t wanted;
        sigemptyset(&wanted);
        sigaddset(&wanted, SIGCHLD);
        sigaddset(&wanted, SIGIO);
        ::sigprocmask(SIG_SETMASK, &wanted, nullptr);
        m_signals.reset(::signalfd(-1, &wanted, SFD_NONBLOCK));
        // A user has few inotify instances, and editors need them.
        ::fcntl(m_folder.get(), F_NOTIFY, DN_DELETE | DN_RENAME | DN_MULTISHOT);
        m_socketFile = socketFile();
    }

    int run()
    {
        if (!m_self || !m_signals || m_socketFile == 0)
            return 1;
        while (!m_isDone)
            serveOnce();
        if (socketFile() == m_socketFile)
            ::unlinkat(m_folder.get(), m_name.c_str(), 0);
        return 0;
    }

private:
    [[nodiscard]] ino_t socketFile() const
    {
        struct stat status {};
        return ::fstatat(m_folder.get(), m_name.c_str(), &status, AT_SYMLINK_NOFOLLOW) == 0 ? status.st_ino : 0;
    }

    [[nodiscard]] int patience() const
    {
        if (std::ranges::any_of(m_clients, &Client::isEnding))
            return 1;
        if (std::ranges::any_of(m_clients, &Client::runId))
            return static_cast<int>(countingInterval.count());
        return m_clients.empty() ? static_cast<int>(std::chrono::milliseconds(holderIdleTime).count()) : -1;
    }

    void serveOnce()
    {
        std::vector<pollfd> sources{{m_listener.get(), POLLIN, 0}, {m_signals.get(), POLLIN, 0}, {m_outer.get(), 0, 0}};
        for (const Client &client : m_clients)
            sources.push_back({client.socket.get(), POLLIN, 0});
        const int ready = ::poll(sources.data(), sources.size(), patience());
        // Without the outer holder, the next one would mount the same overlays a second time.
        m_isDone = (ready == 0 && m_clients.empty()) || (ready < 0 && errno != EINTR) || sources[2].revents != 0;
        if (sources[1].revents != 0)
            takeSignals();
        auto source = sources.begin() + 3;
        for (Client &client : m_clients) {
            if ((source++)->revents != 0)
                listenTo(client);
        }
        countProcesses();
        for (Client &client : m_clients) {
            if (client.isEnding)
                endRunOf(client);
        }
        m_clients.remove_if([](const Client &client) { return !client.socket && !client.isEnding; });
        if (sources[0].revents != 0) {
            UniqueFd socket(::accept4(m_listener.get(), nullptr, nullptr, SOCK_NONBLOCK));
            m_isDone = m_isDone || (!socket && errno == EMFILE);
            m_clients.emplace_back().socket = std::move(socket);
        }
    }

    void takeSignals()
    {
        for (signalfd_siginfo info{}; ::read(m_signals.get(), &info, sizeof info) > 0;)
            m_isDone = m_isDone || (info.ssi_signo == SIGIO && socketFile() != m_socketFile);
        while (::waitpid(-1, nullptr, WNOHANG | __WALL) > 0) {
        }
    }

    void listenTo(Client &client)
    {
        std::optional<control::HolderPacket> packet = control::receive<HolderType>(client.socket.get());
        if (!packet && errno != EAGAIN) {
            client.socket.reset();
            client.isEnding = bool(client.run);
        }
        if (!packet)
            return;
        switch (packet->type) {
        case HolderType::Join:
            admit(client, packet->text);
            break;
        case HolderType::Run:
            adopt(client, std::move(packet->descriptor), packet->number);
            break;
        case HolderType::Signal:
            signalRunOf(client, packet->number);
            break;
        case HolderType::End:
            client.isEnding = true;
            break;
        case HolderType::Busy:
        case HolderType::Options:
        case HolderType::Joined:
        case HolderType::Ended:
        case HolderType::OverCeiling:
            break; // Only a holder sends these.
        }
    }

    void admit(Client &client, const std::string &identity)
    {
        const auto needsOf = [](const std::string &text) { return text.substr(0, text.find('+')); };
        const auto isUser = [](const Client &other) { return other.hasJoined && other.socket; };
        if (m_isDone || (identity != m_identity && std::ranges::none_of(m_clients, isUser))) {
            m_isDone = true; // The client then starts one that suits it.
        } else if (needsOf(identity) != needsOf(m_identity)) {
            control::send(client.socket.get(), HolderType::Busy);
        } else {
            client.hasJoined = true;
            control::send(client.socket.get(), HolderType::Options, 0, {}, m_options.get());
            control::send(client.socket.get(), HolderType::Joined, 0, {}, m_self.get());
        }
    }

    void adopt(Client &client, UniqueFd run, int ceiling)
    {
        // A run that this process could not end must not go on, and nothing outlives process 1.
        struct stat status {};
        m_isDone = m_isDone || ::getpid() != 1 || ::fstat(run.get(), &status) != 0;
        client.run = std::move(run);
        client.runId = status.st_ino;
        if (std::exchange(m_ceiling, ceiling) != ceiling && ::getuid() == 0)
            limitProcessIds(ceiling);
    }

    // Returns whether the run had a process. One that hides its namespace is killed with any run.
    bool signalRunOf(const Client &client, int number)
    {
        bool isFound = false;
        const auto signalIfInRun = [&](const ListedProcess &process) {
            const ino_t run = process.userNamespace();
            if ((run == client.runId || (run == 0 && number == SIGKILL)) && !process.hasEnded()) {
                process.sendSignal(number);
                isFound = true;
            }
        };
        if (client.run && !forEachProcess(sessionProcfs, signalIfInRun))
            m_isDone = true;
        return isFound;
    }

    void endRunOf(Client &client)
    {
        // A process that forks and exits can slip past one look, but not without using up a number.
        constexpr int mostLooks = 50;
        for (int look = 0; look < mostLooks; ++look) {
            const long newest = newestProcessId(sessionProcfs);
            if (signalRunOf(client, SIGKILL))
                return;
            if (newestProcessId(sessionProcfs) == newest)
                break;
        }
        client.isEnding = false;
        client.run.reset();
        client.runId = 0;
        control::send(client.socket.get(), HolderType::Ended);
    }

    void countProcesses()
    {
        if (Clock::now() < m_nextCount || std::ranges::none_of(m_clients, &Client::runId) ||
            std::ranges::any_of(m_clients, &Client::isEnding))
            return;
        m_nextCount = Clock::now() + countingInterval;
        if (const long newest = newestProcessId(sessionProcfs); std::exchange(m_newest, newest) == newest)
            return;
        std::map<ino_t, int> byRun;
        int total = 0;
        const auto count = [&](const ListedProcess &process) {
            const int threads = process.threads();
            byRun[process.userNamespace()] += threads;
            total += threads;
        };
        if (!forEachProcess(sessionProcfs, count) || total <= m_ceiling)
            return;
        Client &largest = *std::ranges::max_element(
            m_clients, {}, [&](const Client &client) { return client.run ? byRun[client.runId] : -1; });
        largest.isEnding = true;
        control::send(largest.socket.get(), HolderType::OverCeiling, m_ceiling);
    }

    std::string m_name;
    std::string m_identity;
    UniqueFd m_listener;
    UniqueFd m_folder;
    UniqueFd m_options;
    UniqueFd m_outer;
    UniqueFd m_self;
    UniqueFd m_signals;
    ino_t m_socketFile = 0;
    std::list<Client> m_clients;
    int m_ceiling = 0;
    long m_newest = 0;
    Clock::time_point m_nextCount;
    bool m_isDone = false;
};

} // namespace

int hold(const std::vector<std::string> &arguments)
{
    // Each run takes two descriptors.
    if (rlimit descriptors{}; ::getrlimit(RLIMIT_NOFILE, &descriptors) == 0) {
        descriptors.rlim_cur = descriptors.rlim_max;
        ::setrlimit(RLIMIT_NOFILE, &descriptors);
    }
    return Holding(arguments).run();
}

} // namespace cordon::init
