#include "platform/linux/start_failures.h"

#include "core/base/paths.h"
#include "core/sandbox/trial.h"

#include <QVersionNumber>
#include <algorithm>

namespace cordon {
namespace {

Finding cannotStart(const QString &cause, const Message &summary, const Message &fix, const QString &command = {})
{
    return {sandboxCheck(), Finding::State::Problem, cause, summary, fix, command};
}

Finding appArmorRestriction(const QString &bwrap)
{
    const Message summary = msg("Doctor", "AppArmor keeps bubblewrap from using a user namespace, as Ubuntu does since "
                                          "24.04.");
    const QString profile = "bwrap-userns-restrict";
    const QString command = QString("sudo apt-get install apparmor-profiles && "
                                    "sudo install -m 644 /usr/share/apparmor/extra-profiles/%1 /etc/apparmor.d/ && "
                                    "sudo apparmor_parser -r /etc/apparmor.d/%1")
                                .arg(profile);
    if (realPath(bwrap) == u"/usr/bin/bwrap")
        return cannotStart("apparmor", summary,
                           msg("Doctor", "Load AppArmor's profile for bubblewrap. Other programs stay restricted."),
                           command);
    return cannotStart("apparmor", summary,
                       msg("Doctor", "Load AppArmor's profile for bubblewrap. It covers only /usr/bin/bwrap, so use "
                                     "that instead of %1.")
                           .arg(bwrap),
                       command);
}

Finding containerObstacle(const QString &cause, const Message &summary, const QString &option)
{
    return cannotStart(cause, summary, msg("Doctor", "Start the container with %1.").arg("--security-opt " + option));
}

Finding maskedProc(const SystemFacts &facts)
{
    return containerObstacle("masked-proc",
                             msg("Doctor", "The container masks parts of /proc, so the kernel refuses the sandbox a "
                                           "/proc of its own."),
                             facts.container == u"podman" ? "unmask='/proc/*'" : "systempaths=unconfined");
}

Finding forbiddenMounts(const SystemFacts &facts)
{
    return containerObstacle("mounts-forbidden",
                             msg("Doctor", "A security module forbids mounts here, as a container's AppArmor or "
                                           "SELinux profile does."),
                             facts.container == u"podman" ? "label=disable" : "apparmor=unconfined");
}

QString lastingSysctl(const QString &assignment)
{
    return QString("echo %1 | sudo tee /etc/sysctl.d/60-cordon.conf && sudo sysctl %1").arg(assignment);
}

Finding disabledNamespaces(const QString &said, const SystemFacts &facts)
{
    const bool isOverLimit = said.contains("ENOSPC") || said.contains("No space left");
    if (isOverLimit || facts.allowsNoUserNamespaces) {
        return cannotStart("user-namespaces-limit",
                           msg("Doctor", "The kernel allows no more user namespaces: their limit is 0 or used up."),
                           msg("Doctor", "Raise the limit. This applies to every program."),
                           lastingSysctl("user.max_user_namespaces=16384"));
    }
    if (said.contains("does not support")) {
        return cannotStart("user-namespaces-unsupported", msg("Doctor", "This kernel has no user namespaces."),
                           msg("Doctor", "Use a kernel that was built with CONFIG_USER_NS."));
    }
    if (!facts.forbidsUnprivilegedNamespaces && !facts.container.isEmpty() && facts.hasSeccompFilter) {
        return cannotStart("container-seccomp",
                           msg("Doctor", "The container's seccomp profile forbids user namespaces."),
                           msg("Doctor", "Start the container with a profile that allows clone, unshare, mount, "
                                         "umount2, pivot_root and setns, or else with %1.")
                               .arg("--security-opt seccomp=unconfined"));
    }
    return cannotStart("user-namespaces-disabled", msg("Doctor", "User namespaces are disabled for ordinary users."),
                       facts.forbidsUnprivilegedNamespaces
                           ? msg("Doctor", "Enable them. This applies to every program.")
                           : msg("Doctor", "Leave any chroot or other sandbox, which cannot have them. If the kernel "
                                           "has this switch, turn it on; it applies to every program."),
                       lastingSysctl("kernel.unprivileged_userns_clone=1"));
}

std::optional<Finding> knownFailure(const QString &said, const QString &bwrap, const QVersionNumber &version,
                                    const SystemFacts &facts)
{
    const auto says = [&](std::initializer_list<const char *> phrases) {
        return std::ranges::any_of(phrases, [&](const char *phrase) { return said.contains(phrase); });
    };
    if (facts.isInsideCordon) {
        return cannotStart("nested", msg("Doctor", "This is already Cordon's sandbox, and sandboxes do not nest."),
                           msg("Doctor", "Run the doctor in a terminal of your own."));
    }
    if (says({"RTM_NEWADDR", "RTM_NEWLINK", "setting up uid map"}))
        return appArmorRestriction(bwrap);
    if (says({"new namespace"}))
        return disabledNamespaces(said, facts);
    if (says({"mount proc"}))
        return maskedProc(facts);
    if (says({"Failed to make / slave: Permission denied", "Failed to mount tmpfs: Permission denied"}))
        return forbiddenMounts(facts);
    if (says({"Unknown option"}) || isTooOld(version))
        return oldBubblewrap(facts, version);
    return std::nullopt;
}

} // namespace

bool isTooOld(const QVersionNumber &version)
{
    return !version.isNull() && version < QVersionNumber(0, 8);
}

Finding oldBubblewrap(const SystemFacts &facts, const QVersionNumber &version)
{
    return cannotStart("bubblewrap-old",
                       msg("Doctor", "This bubblewrap is too old: its version is %1, and Cordon needs 0.8 or newer.")
                           .arg(version.isNull() ? "?" : version.toString()),
                       msg("Doctor", "Upgrade the package, or name a newer build in sandbox.bwrapPath."),
                       facts.installCommand("bubblewrap"));
}

Finding explainStartFailure(const JobEnd &trial, const QString &bwrap, const QVersionNumber &version,
                            const SystemFacts &facts)
{
    std::optional<Finding> finding = knownFailure(trial.backendOutput, bwrap, version, facts);
    if (!finding)
        return cannotStart("unknown", trialFailure(trial), {});
    finding->detail = trial.backendOutput;
    return *finding;
}

} // namespace cordon
