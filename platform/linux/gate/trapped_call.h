#pragma once

#include "core/base/unique_fd.h"

#include <QByteArray>

#include <linux/seccomp.h>

#include <optional>

namespace cordon {

/// What /proc says about a thread.
struct ThreadStatus {
    QByteArray name;
    mode_t umask = 0;
    pid_t process = 0;
    pid_t parent = 0;
    pid_t threadInside = 0; ///< Its number in the sandbox.
    pid_t processInside = 0;
    bool isInterrupted = false; ///< A signal that asks it to end is waiting.
};

/// A thread of the command that waits in a trapped call, seen from outside the sandbox. One object serves call after
/// call, and keeps the thread's /proc folder open while the thread stays the same. After a failure errno says why.
class TrappedCall {
public:
    explicit TrappedCall(int listener) : m_listener(listener) {}

    /// Waits for the next call. It fails when a signal ends the wait or the caller has gone.
    [[nodiscard]] bool receive();
    [[nodiscard]] const seccomp_notif &notification() const { return m_call; }
    /// Whether the thread still waits. Until this is checked, its number may have passed to another process.
    [[nodiscard]] bool isWaiting() const;

    [[nodiscard]] bool read(quint64 address, void *buffer, size_t size) const;
    /// A text that ends in a zero byte, of less than PATH_MAX bytes.
    [[nodiscard]] std::optional<QByteArray> readText(quint64 address) const;
    /// Opens, with O_PATH, what its `cwd` or `fd/N` leads to.
    [[nodiscard]] UniqueFd openOwn(const QByteArray &entry);
    /// A copy of one of its descriptors.
    [[nodiscard]] UniqueFd descriptor(int number) const;
    [[nodiscard]] std::optional<ThreadStatus> status();
    /// If the thread is git's, the outermost git process around it. Otherwise 0.
    [[nodiscard]] pid_t gitCommand(const ThreadStatus &status);

    // Each call gets one of these answers.
    void fail(int error) const { reply(error, 0); }
    /// The kernel makes the call itself, from the arguments as they are by then.
    void letThrough() const { reply(0, SECCOMP_USER_NOTIF_FLAG_CONTINUE); }
    /// The call returns a copy of this descriptor. A program is closed here before the caller can try to execute it.
    void giveDescriptor(UniqueFd file, bool closesOnExec, bool isProgram) const;

private:
    void reply(int error, unsigned flags) const;
    void openProcFolder();

    int m_listener;
    seccomp_notif m_call{};
    pid_t m_thread = 0;
    UniqueFd m_procFolder;
    UniqueFd m_statusFile;
    pid_t m_gitCommand = 0;
};

} // namespace cordon
