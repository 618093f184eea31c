#include "platform/ancestors.h"

#include "core/base/folders.h"
#include "core/base/paths.h"

#include <QFile>

#include <array>
#include <cstring>

#include <unistd.h>

#ifdef Q_OS_MACOS
#include <sys/sysctl.h>
#endif

namespace cordon {
namespace {

struct Ancestor {
    QByteArrayList arguments;
    pid_t parent = 0;
    bool isOnTerminal = false;
};

#ifdef Q_OS_MACOS

Ancestor inspectAncestor(pid_t process)
{
    kinfo_proc facts{};
    size_t size = sizeof facts;
    std::array factsName{CTL_KERN, KERN_PROC, KERN_PROC_PID, process};
    std::array argumentsName{CTL_KERN, KERN_PROCARGS2, process};
    QByteArray area(1 << 20, '\0');
    auto used = static_cast<size_t>(area.size());
    if (::sysctl(factsName.data(), factsName.size(), &facts, &size, nullptr, 0) != 0 ||
        ::sysctl(argumentsName.data(), argumentsName.size(), area.data(), &used, nullptr, 0) != 0 || used < sizeof(int))
        return {};
    // The area holds the number of arguments, the program's path, padding, the arguments and the environment.
    int count = 0;
    std::memcpy(&count, area.constData(), sizeof count);
    QByteArrayList words = area.first(static_cast<qsizetype>(used)).sliced(sizeof count).split('\0').mid(1);
    while (!words.isEmpty() && words.first().isEmpty())
        words.removeFirst();
    return {words.mid(0, count), facts.kp_eproc.e_ppid, facts.kp_eproc.e_tdev != -1};
}

#else

Ancestor inspectAncestor(pid_t process)
{
    const auto read = [process](const char *name) {
        QFile file(QString("/proc/%1/%2").arg(process).arg(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    };
    const auto isTerminal = [process](int descriptor) {
        const QString target = linkTarget(QString("/proc/%1/fd/%2").arg(process).arg(descriptor));
        return target.startsWith(u"/dev/pts/") || target.startsWith(u"/dev/tty");
    };
    const QByteArray line = read("cmdline");
    const QByteArray status = read("stat"); // "PID (NAME) STATE PARENT …", where the name may hold anything.
    return {line.left(line.size() - (line.endsWith('\0') ? 1 : 0)).split('\0'),
            status.mid(status.lastIndexOf(')') + 2).split(' ').value(1).toInt(),
            isTerminal(STDIN_FILENO) && isTerminal(STDOUT_FILENO)};
}

#endif

} // namespace

CallingProgram callingProgram()
{
    constexpr int maxDepth = 8;
    static const QStringList shells = {"sh", "bash", "dash", "zsh", "ksh", "fish", "timeout"};
    pid_t process = ::getppid();
    for (int depth = 0; depth < maxDepth && process > 0; ++depth) {
        const Ancestor ancestor = inspectAncestor(process);
        CallingProgram program{{}, ancestor.isOnTerminal};
        for (const QByteArray &argument : ancestor.arguments)
            program.arguments << QString::fromUtf8(argument);
        if (!shells.contains(fileNameOf(program.arguments.value(0))))
            return program;
        process = ancestor.parent;
    }
    return {};
}

} // namespace cordon
