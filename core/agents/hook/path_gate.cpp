#include "core/agents/hook/path_gate.h"

#include "core/agents/hook/agent_folder_access.h"
#include "core/base/other_names.h"
#include "core/base/paths.h"
#include "core/session/workspace.h"
#include "core/workspace/context.h"

#include <algorithm>

#include <QFile>

namespace cordon::agents {
namespace {

// A process's paths in /proc lead to other places for the agent than for the hook, and expose the agent's keys.
bool concernsAProcess(const ResolvedPath &path)
{
    const auto isOfProcess = [](const QString &place) {
        return isWithin(place, u"/proc") && (parentOf(place) != u"/proc" || isFolder(place));
    };
    return isOfProcess(path.real) || std::ranges::any_of(path.links, isOfProcess);
}

// With the sandbox off, what remains is what the user has denied by name, and Cordon's own settings.
bool holdsWithoutSandbox(const PathVerdict &verdict)
{
    return verdict.rule &&
           (verdict.rule->reason == PathReason::OwnFiles ||
            (verdict.rule->reason == PathReason::Setting && verdict.rule->effect >= PathEffect::DenyWrite));
}

std::optional<PathVerdict> refusalAt(const PathGate &gate, const QString &real, Access needed)
{
    const PathVerdict verdict = gate.files.judge(real);
    const Context &context = gate.context;
    if (verdict.access >= needed || (!context.settings.sandbox.enabled && !holdsWithoutSandbox(verdict)))
        return std::nullopt;
    const bool isClosedByDefault = !verdict.rule || verdict.rule->reason == PathReason::Secret;
    if (isClosedByDefault &&
        accessToOwnData(context.host, gate.agent, context.workspace, gate.transcript, real) >= needed)
        return std::nullopt;
    return verdict;
}

// The repository or the folder that holds a file, which serves better in a setting than the one file does.
QString projectAround(const Host &host, const QString &real)
{
    QString folder = real;
    while (!isFolder(folder))
        folder = parentOf(folder);
    return fileNameOf(folder).startsWith(u'.') ? real : findWorkspace(host, folder).valueOr(real);
}

Violation refusalOf(const PathGate &gate, const QString &real, bool writes, const PathVerdict &verdict)
{
    Violation refusal{writes ? ViolationKind::Write : ViolationKind::Read, real,
                      (writes ? msg("Hook", "Cordon refused to let this tool write %1.")
                              : msg("Hook", "Cordon refused to let this tool read %1."))
                          .arg(real),
                      verdict.reason()};
    if (!verdict.rule || (!writes && verdict.rule->reason == PathReason::Secret)) {
        refusal.key = writes ? "sandbox.filesystem.allowWrite" : "sandbox.filesystem.allowRead";
        refusal.value = withTilde(verdict.rule ? real : projectAround(gate.context.host, real), gate.context.host.home);
    }
    refusal.advice = msg("Hook", "Do not work around this: tell the user.");
    return refusal;
}

// A protected place is left to admitEdit(), which asks about it.
std::optional<Violation> checkWrite(const PathGate &gate, const QString &real)
{
    FilePolicy files = gate.files;
    files.removeIf(&PathRule::asks);
    std::optional<PathVerdict> verdict =
        refusalAt({gate.context, files, gate.agent, gate.folder, gate.transcript}, real, Access::Write);
    if (!verdict && gate.context.settings.sandbox.enabled && files.judge(real).access == Access::Write) {
        if (const std::optional<PathRule> below = gate.files.protectedBelow(real))
            verdict = PathVerdict{Access::Read, below};
    }
    return verdict ? std::optional(refusalOf(gate, real, true, *verdict)) : std::nullopt;
}

std::optional<Violation> checkRead(const PathGate &gate, const QString &real, ToolKind kind)
{
    if (const std::optional<PathVerdict> verdict = refusalAt(gate, real, Access::Read))
        return refusalOf(gate, real, false, *verdict);
    for (const QString &below : kind == ToolKind::Search ? gate.files.paths() : QStringList()) {
        const auto verdict =
            isWithin(below, real) && pathExists(below) ? refusalAt(gate, below, Access::Read) : std::nullopt;
        if (!verdict)
            continue;
        return Violation{.kind = ViolationKind::Read,
                         .target = below,
                         .summary = msg("Hook", "Cordon refused this search, because it would read %1.").arg(below),
                         .rule = verdict->reason(),
                         .advice = msg("Hook", "Search a narrower folder, or run rg or grep as a shell command.")};
    }
    return std::nullopt;
}

} // namespace

QStringList PathGate::namesOf(const QString &written) const
{
    QStringList places = files.paths();
    for (const FileRule &rule : files.fileRules)
        places << QFile::decodeName(rule.pattern.base);
    const QStringList readings = agent.readingsOf(written, folder, context.host.home);
    QStringList others;
    for (const QString &path : readings)
        others << otherNamesOf(realPath(path), places);
    // The other names come first, so that a refusal speaks of the path that a rule names.
    return others + readings;
}

std::optional<Violation> PathGate::check(ToolKind kind, const QString &written) const
{
    const bool writes = kind == ToolKind::Write || kind == ToolKind::Patch;
    for (const QString &path : namesOf(written)) {
        const ResolvedPath resolved = resolvePath(path);
        if (isWithin(resolved.real.toLower(), u"/.vol")) { // There macOS opens any file by its number.
            return Violation{writes ? ViolationKind::Write : ViolationKind::Read, path,
                             msg("Hook", "Cordon cannot tell which file %1 stands for.").arg(path)};
        }
        if (context.settings.sandbox.enabled && concernsAProcess(resolved)) {
            return Violation{
                writes ? ViolationKind::Write : ViolationKind::Read, path,
                msg("Hook", "Cordon refused %1, which belongs to a process outside the sandbox.").arg(path)};
        }
        if (auto refusal = writes ? checkWrite(*this, resolved.real) : checkRead(*this, resolved.real, kind))
            return refusal;
        // Deleting or replacing a link changes the link itself, wherever it leads.
        const QString link = joinPath(realPath(parentOf(path)), fileNameOf(path));
        if (auto refusal = writes && resolved.links.contains(link) ? checkWrite(*this, link) : std::nullopt)
            return refusal;
    }
    return std::nullopt;
}

QString fixedPartOf(const QString &pattern)
{
    const auto wildcard = std::ranges::find_if(pattern, [](QChar c) { return QStringView(u"*?[{(!").contains(c); });
    if (wildcard == pattern.end())
        return pattern;
    const qsizetype fixed = pattern.left(wildcard - pattern.begin()).lastIndexOf(u'/') + 1;
    const QString rest = pattern.mid(fixed);
    const bool mayLeave = rest.contains(u"../") || rest.contains(u"{..") || rest.contains(u",..") ||
                          (fixed == 0 && (rest.contains(u"{/") || rest.contains(u",/")));
    return mayLeave ? QString("/") : pattern.left(fixed);
}

} // namespace cordon::agents
