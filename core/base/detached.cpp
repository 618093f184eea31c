#include "core/base/detached.h"

#include "core/base/unique_fd.h"

#include <QDir>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <sys/wait.h>

namespace cordon {
namespace {

class CStrings {
public:
    explicit CStrings(const QStringList &strings)
    {
        for (const QString &string : strings)
            m_bytes << QFile::encodeName(string);
        for (QByteArray &bytes : m_bytes)
            m_pointers.push_back(bytes.data());
        m_pointers.push_back(nullptr);
    }
    [[nodiscard]] char *const *get() const { return m_pointers.data(); }

private:
    QByteArrayList m_bytes;
    std::vector<char *> m_pointers;
};

int highestDescriptor()
{
    int highest = 255;
    for (const QString &name : QDir("/dev/fd").entryList(QDir::AllEntries | QDir::System, QDir::Unsorted))
        highest = std::max(highest, name.toInt());
    return highest;
}

// Runs after fork(), so it makes only calls that are safe in a signal handler.
[[noreturn]] void becomeProgram(const CStrings &arguments, const CStrings &environment, int lastDescriptor)
{
    const int null = ::open("/dev/null", O_RDWR);
    for (int descriptor = 0; descriptor <= STDERR_FILENO; ++descriptor)
        ::dup2(null, descriptor);
    for (int descriptor = STDERR_FILENO + 1; descriptor <= std::max(lastDescriptor, null); ++descriptor)
        ::close(descriptor);
    for (int number = 1; number < NSIG; ++number)
        std::ignore = std::signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);
    if (null >= 0 && ::chdir("/") == 0)
        ::execve(arguments.get()[0], arguments.get(), environment.get());
    ::_exit(127);
}

} // namespace

Result<qint64> startDetached(const QString &program, const QStringList &arguments,
                             const QProcessEnvironment &environment)
{
    const Message cannotStart = msg("Approval", "Cannot start the program: %1");
    const CStrings words(QStringList{program} + arguments);
    const CStrings variables(environment.toStringList());
    int ends[2];
    if (::pipe(ends) != 0)
        return systemError(cannotStart, program);
    const UniqueFd reader(ends[0]);
    UniqueFd writer(ends[1]);
    const int lastDescriptor = highestDescriptor();

    // Forking twice takes it out of this process's tree, which an agent may kill as a whole.
    const pid_t middle = ::fork();
    if (middle == 0) {
        ::setsid();
        const pid_t child = ::fork();
        if (child == 0)
            becomeProgram(words, variables, lastDescriptor);
        ::_exit(::write(writer.get(), &child, sizeof child) < 0 ? 1 : 0);
    }
    writer.reset();
    pid_t pid = -1;
    while (middle > 0 && ::waitpid(middle, nullptr, 0) < 0 && errno == EINTR) {
    }
    if (middle < 0 || ::read(reader.get(), &pid, sizeof pid) != sizeof pid || pid < 0)
        return systemError(cannotStart, program);
    return qint64(pid);
}

} // namespace cordon
