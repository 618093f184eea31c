#include "platform/linux/examination.h"

#include "core/base/text.h"
#include "core/sandbox/trial.h"
#include "platform/linux/bwrap_arguments.h"
#include "platform/linux/gate/gate_support.h"
#include "platform/linux/programs.h"
#include "platform/linux/start_failures.h"

#include <QFile>
#include <QProcess>
#include <QVersionNumber>

namespace cordon {
namespace {

constexpr int bwrapLimitMilliseconds = 30'000;

struct BwrapReply {
    bool succeeded = false;
    QString output;
};

BwrapReply askBubblewrap(const QString &bwrap, const QStringList &arguments)
{
    QProcess process;
    QProcessEnvironment bare;
    bare.insert("LC_ALL", "C");
    process.setProcessEnvironment(bare);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(bwrap, arguments);
    const bool ended = process.waitForFinished(bwrapLimitMilliseconds);
    process.kill();
    process.waitForFinished();
    return {ended && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0,
            QString::fromUtf8(process.read(2000)).trimmed()};
}

Finding examineUnixSockets(const Backend &backend, const Confinement &empty, const QString &init,
                           const SystemFacts &facts)
{
    const DoctorCheck check{"unix-sockets", msg("Doctor", "Local connections")};
    if (trialFailure(tryInSandbox(backend, empty, {QFile::encodeName(init), "try-unix-socket"})).isEmpty()) {
        return {check,
                Finding::State::Good,
                {},
                msg("Doctor", "Seccomp notification works, so Unix sockets and shared ports are checked one by one.")};
    }
    Finding finding{check, Finding::State::Warning, "no-seccomp-notification",
                    msg("Doctor", "Seccomp notification cannot be used. The sandbox holds, but commands can open no "
                                  "Unix socket, and no port is shared with the host.")};
    if (facts.ptraceScope >= 2) {
        finding.cause = "ptrace-scope";
        finding.fix = msg("Doctor", "Let a process inspect its own children: set kernel.yama.ptrace_scope to 1 in "
                                    "/etc/sysctl.d. From 3, that takes a restart.");
        finding.command = facts.ptraceScope == 2 ? "sudo sysctl kernel.yama.ptrace_scope=1" : "";
    } else if (facts.isWsl2) {
        finding.fix = msg("Doctor", "WSL takes it for mirrored networking. Set networkingMode=NAT in .wslconfig, then "
                                    "restart WSL.");
        finding.command = "wsl.exe --shutdown";
    } else {
        finding.fix = msg("Doctor", "Start Cordon outside the container or sandbox that already uses seccomp "
                                    "notification.");
    }
    return finding;
}

Finding examineGate(const QString &bwrap)
{
    const DoctorCheck check{writeGateCheck, msg("Doctor", "Undo")};
    const Result<> usable = checkGateSupport(bwrap);
    if (usable) {
        return {check,
                Finding::State::Good,
                {},
                msg("Doctor", "The write gate works, so commands can be undone and a protected write asks.")};
    }
    return {check, Finding::State::Warning, "no-write-gate", withoutGateNotice(usable.error()),
            msg("Doctor",
                "Use Linux 5.19 or newer with “landlock” among its security modules, and a bubblewrap that is "
                "not setuid. The check of local connections says what keeps seccomp notification from working.")};
}

Finding examineOverlays(const QString &bwrap, const QVersionNumber &version)
{
    const DoctorCheck check{"overlays", msg("Doctor", "Overlays")};
    if (!version.isNull() && version < QVersionNumber(0, 11)) {
        return {check, Finding::State::Note, "bubblewrap-without-overlays",
                msg("Doctor", "bubblewrap %1 has no overlays, which only rehearsals need.").arg(version.toString()),
                msg("Doctor", "To rehearse commands, install bubblewrap 0.11 or newer.")};
    }
    // A folder that is small everywhere and has no mount inside, which an overlay would refuse.
    const QString folder = "/usr/sbin";
    const BwrapReply reply =
        askBubblewrap(bwrap, bwrapIsolation() + QStringList{"--ro-bind", "/", "/", "--overlay-src", folder,
                                                            "--tmp-overlay", "/tmp", "--", "/bin/sh", "-c", ":"});
    if (reply.succeeded)
        return {check, Finding::State::Good, {}, msg("Doctor", "Overlays work, as rehearsals need.")};
    return {check,
            Finding::State::Note,
            "no-overlays",
            msg("Doctor", "An overlay could not be mounted. Only rehearsals need one."),
            msg("Doctor", "To rehearse commands, load the kernel's overlay module, on Linux 5.11 or newer."),
            "sudo modprobe overlay",
            reply.output};
}

Finding withoutBubblewrap(const Error &error, const SandboxSettings &settings, const SystemFacts &facts)
{
    if (!settings.bwrapPath.isEmpty()) {
        return {sandboxCheck(), Finding::State::Problem, "bubblewrap-path", error.message(),
                msg("Doctor", "Correct sandbox.bwrapPath, or remove it to use the system's bubblewrap.")};
    }
    return {sandboxCheck(),
            Finding::State::Problem,
            "bubblewrap-missing",
            msg("Doctor", "bubblewrap is not installed."),
            msg("Doctor", "Install the package “bubblewrap”."),
            facts.installCommand("bubblewrap")};
}

} // namespace

QVersionNumber bubblewrapVersion(const QString &bwrap)
{
    const BwrapReply reply = askBubblewrap(bwrap, {"--version"});
    return QVersionNumber::fromString(reply.succeeded ? reply.output.section(u' ', 1, 1) : QString());
}

Findings examineBubblewrap(const Backend &backend, const Confinement &empty, const QString &helperFolder,
                           const SystemFacts &facts)
{
    if (facts.isWsl1) {
        return {
            {sandboxCheck(), Finding::State::Problem, "wsl1",
             msg("Doctor", "WSL 1 has no Linux kernel, and so no sandbox."),
             msg("Doctor", "Convert this distribution to WSL 2. Run this command from Windows."),
             "wsl.exe --set-version " + shellQuote(empty.host.environment.value("WSL_DISTRO_NAME", "NAME")) + " 2"}};
    }
    const Result<QString> bwrap = findBubblewrap(empty.host, empty.settings, empty.workspace);
    if (!bwrap)
        return {withoutBubblewrap(bwrap.error(), empty.settings, facts)};
    const Result<QString> init = findInit(helperFolder);
    if (!init)
        return {{sandboxCheck(), Finding::State::Problem, "helper-missing", init.error().message()}};

    const QVersionNumber version = bubblewrapVersion(*bwrap);
    const JobEnd trial = tryInSandbox(backend, empty);
    if (!trialFailure(trial).isEmpty())
        return {explainStartFailure(trial, *bwrap, version, facts)};

    Findings findings{{sandboxCheck(),
                       Finding::State::Good,
                       {},
                       msg("Doctor", "The sandbox starts, with %1 (bubblewrap %2).")
                           .arg(*bwrap)
                           .arg(version.isNull() ? "?" : version.toString())}};
    if (isTooOld(version)) {
        findings.first() = oldBubblewrap(facts, version);
        findings.first().state = Finding::State::Warning;
    }
    return findings << examineUnixSockets(backend, empty, *init, facts) << examineGate(*bwrap)
                    << examineOverlays(*bwrap, version);
}

} // namespace cordon
