#include "core/sandbox/backend.h"

#include "core/sandbox/trial.h"

#include <cerrno>
#include <csignal>

namespace cordon {

QByteArrayList Launch::variables() const
{
    QByteArrayList result;
    for (const QString &variable : environment.toStringList())
        result << variable.toUtf8();
    for (const QByteArray &assignment : assignments) {
        const QByteArray prefix = assignment.left(assignment.indexOf('=') + 1);
        result.removeIf([&](const QByteArray &variable) { return variable.startsWith(prefix); });
        result << assignment;
    }
    return result;
}

JobEnd JobEnd::notStarted(const QByteArray &program, int error)
{
    const QString name = QString::fromUtf8(program);
    if (error == ENOENT || error == ENOTDIR)
        return {Kind::NotFound, 0, msg("Run", "%1: command not found").arg(name)};
    return {Kind::Failed, 0, msg("Run", "Cannot start %1: %2").arg(name).arg(qt_error_string(error))};
}

JobEnd JobEnd::overCeiling(int ceiling)
{
    return {Kind::Signalled, SIGKILL,
            msg("Backend", "The command was ended, because its session had more than %1 processes and threads. The "
                           "setting is sandbox.limits.processes.")
                .arg(QString::number(ceiling))};
}

void JobEnd::noteMemoryKills(qint64 count)
{
    if (count <= 0 || code == 0 || !problem.isEmpty())
        return;
    problem = code == (kind == Kind::Signalled ? SIGKILL : 128 + SIGKILL)
                  ? msg("Backend", "Memory ran out, and the kernel ended the command.")
                  : msg("Backend", "Memory ran out while the command ran, and the kernel ended a process, which may "
                                   "have been one of the command's.");
}

JobEnd JobEnd::noSandbox(const QString &backendOutput)
{
    const Message problem = msg("Backend", "The sandbox could not start, so the command did not run (%1).");
    return {Kind::Failed, 0, withDoctorHint(problem.arg(backendOutput)), backendOutput};
}

Message withDoctorHint(const Message &problem)
{
    return msg("Backend", "%1 “cordon doctor” names the cause and its fix.").arg(problem);
}

Message withoutGateNotice(const Error &cause)
{
    return msg("Backend", "Commands cannot be undone here, and a new protected file is only reported. %1")
        .arg(cause.message());
}

Result<> Backend::checkGate(const Host &, const SandboxSettings &, const QString &) const
{
    return Error{msg("Backend", "Only the Linux sandbox has a write gate.")};
}

Result<> Backend::probe(const Host &host, const SandboxSettings &settings, const QString &workspace) const
{
    const Message failure = trialFailure(tryInSandbox(*this, emptyConfinement(host, settings, workspace)));
    return failure.isEmpty() ? Result<>() : Error{failure};
}

} // namespace cordon
