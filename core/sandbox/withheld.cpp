#include "core/sandbox/withheld.h"

#include "core/base/folders.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/settings/judge_key.h"

#include <algorithm>

namespace cordon {
namespace {

constexpr qsizetype mostVariableHints = 3;

bool continuesVariableName(QStringView text, qsizetype index)
{
    return index >= 0 && index < text.size() && (text[index].isLetterOrNumber() || text[index] == u'_');
}

// A name such as "name" or "PS" is also a word, and counts only after a dollar sign.
bool namesVariable(QStringView text, const QString &name)
{
    const bool isDistinct = name.size() > 3 && (name.contains(u'_') || name == name.toUpper());
    for (qsizetype at = 0; (at = text.indexOf(name, at)) >= 0; ++at) {
        const QStringView before = text.first(at);
        if (!continuesVariableName(text, at - 1) && !continuesVariableName(text, at + name.size()) &&
            (isDistinct || before.endsWith(u'$') || before.endsWith(u"${")))
            return true;
    }
    return false;
}

// The shell or Cordon sets these, or they lead to a service of the host, which `pass_env` would not open.
bool isNoUseToPass(const QString &name)
{
    static const QStringList names{"_",
                                   "PWD",
                                   "OLDPWD",
                                   "SHLVL",
                                   "HOSTNAME",
                                   "TMPDIR",
                                   "TMP",
                                   "TEMP",
                                   "DISPLAY",
                                   "SSH_AUTH_SOCK",
                                   "WAYLAND_DISPLAY",
                                   "DBUS_SESSION_BUS_ADDRESS",
                                   "XDG_RUNTIME_DIR"};
    return names.contains(name) || name.endsWith("_proxy", Qt::CaseInsensitive);
}

} // namespace

QList<Violation> findWithheldVariables(const FailedCommand &command, const QProcessEnvironment &host,
                                       const Settings &settings)
{
    const QString errors = QString::fromUtf8(command.errors);
    QStringList names = host.keys();
    names.sort();
    QList<Violation> hints;
    for (const QString &name : std::as_const(names)) {
        if (command.environment.contains(name) || host.value(name).isEmpty() || isNoUseToPass(name) ||
            name == judgeKeyVariable(settings.guard.judge) || command.text.contains(name + u'='))
            continue;
        if (hints.size() < mostVariableHints && (namesVariable(command.text, name) || namesVariable(errors, name))) {
            hints << Violation{
                .kind = ViolationKind::Policy,
                .target = name,
                .summary =
                    msg("Violation", "Likely missing: the variable %1, which is set outside the sandbox.").arg(name),
                .likely = true,
                .key = "sandbox.pass_env",
                .value = name};
        }
    }
    return hints;
}

QStringList gpuDevices(const QString &folder)
{
    QStringList devices;
    for (const FolderEntry &entry : listFolder(folder).valueOr({})) {
        if (entry.name.startsWith("nvidia") || entry.name == u"dri" || entry.name == u"kfd")
            devices << joinPath(folder, entry.name);
    }
    devices.sort();
    return devices;
}

QList<Violation> findWithheldGpu(const QByteArray &errors, const QStringList &devices)
{
    const QByteArray lower = errors.toLower();
    const auto isSaid = [&](const QString &phrase) { return lower.contains(phrase.toUtf8()); };
    if (devices.isEmpty() || std::ranges::none_of(builtInList("gpu-errors.txt"), isSaid))
        return {};
    return {{.kind = ViolationKind::Policy,
             .target = devices.first(),
             .summary = msg("Violation", "Likely missing: the GPU, whose devices are not in the sandbox."),
             .likely = true,
             .key = "sandbox.allowGpu",
             .value = "true"}};
}

} // namespace cordon
