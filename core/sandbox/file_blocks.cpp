#include "core/sandbox/file_blocks.h"

#include "core/base/paths.h"
#include "core/sandbox/error_lines.h"

#include <QFile>
#include <algorithm>
#include <unistd.h>

namespace cordon {
namespace {

constexpr qsizetype maxLineLength = 2000;
constexpr int maxLinesExamined = 200;
constexpr qsizetype linesOfContext = 4;

QString withoutColours(const QByteArray &output)
{
    QByteArray plain;
    for (qsizetype i = 0; i < output.size(); ++i) {
        if (output[i] == '\x1b' && i + 1 < output.size() && output[i + 1] == '[') {
            for (i += 2; i < output.size() && output[i] < '@';)
                ++i;
        } else {
            plain += output[i] == '\r' ? '\n' : output[i];
        }
    }
    return QString::fromUtf8(plain);
}

QString nearestExisting(QString path)
{
    while (!pathExists(path))
        path = parentOf(path);
    return path;
}

bool hostAllows(const QString &path, int mode)
{
    return ::access(QFile::encodeName(path), mode) == 0;
}

// A grant takes effect only for a path that exists. For a new one, that is its folder, unless that folder holds the
// workspace, many programs share it, or a grant for it would lose to the denial.
QString smallestGrant(const QString &target, const QString &denied, const BlockSearch &search)
{
    const QString existing = nearestExisting(target);
    const QStringList shared{"~/.config", "~/.cache", "~/.local", "~/.local/share", "~/.local/state"};
    const bool isTooWide = isWithin(search.home, existing) || isWithin(search.workspace, existing) ||
                           isWithin(denied, existing) || parentOf(existing) == u"/" ||
                           shared.contains(withTilde(existing, search.home));
    if (existing == target || !isTooWide)
        return existing;
    return isWithin(denied, existing)
               ? target
               : joinPath(existing, target.mid(existing.size()).section(u'/', 0, 0, QString::SectionSkipEmpty));
}

void suggestRemedy(Violation &block, const PathVerdict &verdict, const BlockSearch &search)
{
    const bool isRead = block.kind == ViolationKind::Read;
    const bool isDenial = verdict.rule && verdict.rule->effect >= PathEffect::DenyWrite;
    const PathReason reason = isDenial ? verdict.rule->reason : PathReason::System;
    // A denial wins a tie, so an exception helps only below the denied path, or for a single file of credentials.
    const bool exceptionWins =
        !isDenial || verdict.rule->path != block.target || (reason == PathReason::Secret && !isFolder(block.target));
    if (reason == PathReason::OwnFiles || reason == PathReason::OwnProgram) {
        block.advice = msg("Violation", "No setting allows this.");
    } else if (reason == PathReason::Setting && verdict.rule->entry.origin.layer == Layer::Managed) {
        block.advice = msg("Violation", "Only an administrator can change this.");
    } else if (reason == PathReason::Setting && !exceptionWins) {
        block.advice = msg("Violation", "To allow it, remove that entry.");
    } else if (reason == PathReason::Workspace) {
        block.key = "sandbox.filesystem.workspace";
        block.value = "read-write";
    } else if (!exceptionWins || reason == PathReason::GitConfiguration) {
        block.advice = msg("Violation", "To do this, ask to leave the sandbox: cordon run --unsandboxed …");
    } else {
        block.key = isRead ? "sandbox.filesystem.allowRead" : "sandbox.filesystem.allowWrite";
        const QString granted = smallestGrant(block.target, isDenial ? verdict.rule->path : QString(), search);
        block.value = withTilde(granted, search.home);
        if (!pathExists(granted))
            block.advice = msg("Violation", "Create it first: only a path that exists can be made writable.");
    }
}

std::optional<Violation> blockAt(const QString &path, const QString &line, ReportedError error,
                                 const BlockSearch &search)
{
    if (isWithin(path, u"/proc") || isWithin(path, u"/dev"))
        return std::nullopt;
    PathVerdict verdict = search.policy.judge(path);
    // The sandbox would have said "read-only": this is a script without its executable bit.
    if (verdict.access == Access::Read && error == ReportedError::Denied && pathExists(path))
        return std::nullopt;
    bool isRead = false;
    // A closed folder is simply missing, so the error itself is the same for a write as for a read.
    const bool writesClosed = verdict.access == Access::Absent && isFolder(parentOf(path)) &&
                              (reportsWrite(line) || (search.isOutput && search.isOutput(path)));
    if (!writesClosed && verdict.access <= Access::Denied && error != ReportedError::ReadOnly &&
        hostAllows(path, R_OK)) {
        isRead = true;
    } else if ((error == ReportedError::Missing && !writesClosed) || !hostAllows(nearestExisting(path), W_OK)) {
        return std::nullopt;
    } else if (verdict.access == Access::Denied) {
        // It may have been a read, which would have failed anyway. No grant is suggested on a guess.
        return Violation{ViolationKind::Write, path, msg("Violation", "Likely blocked: opening %1").arg(path),
                         verdict.reason(), true};
    } else if (verdict.access == Access::Write) {
        const std::optional<PathRule> below = search.policy.protectedBelow(path);
        if (error != ReportedError::Busy || !below)
            return std::nullopt;
        return Violation{ViolationKind::Write, path,
                         msg("Violation", "Likely blocked: moving or removing %1").arg(path),
                         PathVerdict{Access::Read, below}.reason(), true};
    }
    Violation block{isRead ? ViolationKind::Read : ViolationKind::Write, path,
                    isRead ? msg("Violation", "Likely blocked: reading %1").arg(path)
                           : msg("Violation", "Likely blocked: writing %1").arg(path),
                    verdict.reason(), true};
    suggestRemedy(block, verdict, search);
    return block;
}

std::optional<Violation> blockInLine(const QString &line, ReportedError error, const BlockSearch &search)
{
    for (const QString &candidate : pathCandidates(line.left(maxLineLength))) {
        // Git names paths from the top of the checkout.
        for (const QString &folder : {search.folder, search.workspace}) {
            if (auto block = blockAt(realPath(expandPath(candidate, search.home, folder)), line, error, search))
                return block;
        }
    }
    return std::nullopt;
}

} // namespace

Violation describeRefusedWrite(const QString &path, const PathVerdict &verdict, const BlockSearch &search)
{
    Violation block{ViolationKind::Write, path, msg("Violation", "Blocked: writing %1").arg(path), verdict.reason()};
    if (verdict.access != Access::Denied || verdict.rule->reason != PathReason::Secret)
        suggestRemedy(block, verdict, search);
    return block;
}

QList<Violation> findFileBlocks(const QByteArray &errorOutput, const BlockSearch &search)
{
    const QStringList lines = withoutColours(errorOutput).split(u'\n', Qt::SkipEmptyParts);
    QList<Violation> blocks;
    int examined = 0;
    // From the end, where the error that stopped the command is.
    for (qsizetype i = lines.size() - 1; i >= 0 && blocks.size() < maxFileBlocks && examined < maxLinesExamined; --i) {
        const ReportedError error = reportedError(QStringView(lines[i]).left(maxLineLength));
        if (error == ReportedError::None)
            continue;
        ++examined;
        std::optional<Violation> block = blockInLine(lines[i], error, search);
        // Cargo and others give the cause on a line of its own, below the path.
        const bool standsAlone =
            error >= ReportedError::Denied && lines[i].front().isSpace() && !lines[i].contains(u'/');
        for (qsizetype above = i - 1; !block && standsAlone && above >= 0 && i - above <= linesOfContext; --above)
            block = blockInLine(lines[above], error, search);
        if (block &&
            std::ranges::none_of(blocks, [&](const Violation &known) { return known.target == block->target; }))
            blocks.prepend(*block);
    }
    return blocks;
}

} // namespace cordon
