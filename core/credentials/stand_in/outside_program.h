#pragma once

#include "core/base/result.h"
#include "core/base/unique_fd.h"

#include <QProcess>
#include <functional>

namespace cordon {

/// How a program outside the sandbox ended.
struct OutsideResult {
    int status = 255; ///< It is 255 too after a signal, or if the run ended first.
    QByteArray output;
    QByteArray errors; ///< The last few kilobytes.

    /// The last line of `errors` that is meant for people.
    [[nodiscard]] QString lastWords() const;
};

/// One of the user's programs, running outside the sandbox on a command's behalf. It has no terminal and starts in `/`.
/// The calls block, and pass on its output meanwhile. Destroying it ends its process group.
class OutsideProgram {
public:
    using Sink = std::function<bool(QByteArrayView)>;

    /// Every wait ends once `stopSignal` is ready to read.
    OutsideProgram(const QStringList &words, const QProcessEnvironment &environment, int stopSignal);
    ~OutsideProgram();
    Q_DISABLE_COPY_MOVE(OutsideProgram)

    /// For a program that answers in a few lines.
    [[nodiscard]] static OutsideResult call(const QStringList &words, const QProcessEnvironment &environment,
                                            int stopSignal, QByteArrayView input = {});

    /// If either returns false, nothing more is read or written.
    Sink onOutput;
    Sink onErrors;

    /// False once the program takes no more.
    bool write(QByteArrayView bytes);
    /// Waits for some output, or until `descriptor` is ready to read, and says whether it is.
    bool wait(int descriptor = -1);
    /// Passes on the output that is there already.
    void catchUp();
    [[nodiscard]] bool isRunning() const { return bool(m_output); }
    /// Ends its input, and waits for it to exit.
    OutsideResult finish();

private:
    short turn(int descriptor, short events, int milliseconds);
    bool readFrom(UniqueFd &source);

    QProcess m_process;
    UniqueFd m_input;
    UniqueFd m_output;
    UniqueFd m_errors;
    int m_stopSignal;
    bool m_isAbandoned = false;
    QByteArray m_buffer;
    QByteArray m_lastErrors;
};

} // namespace cordon
