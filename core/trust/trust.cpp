#include "core/trust/trust.h"

#include "core/audit/log.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/editing/editor.h"
#include "core/settings/settings_file.h"
#include "core/trust/content.h"
#include "core/trust/store.h"

namespace cordon {
namespace {

const TrustApproval *approvalOf(const QList<TrustApproval> &approvals, const QString &fingerprint)
{
    const auto found = std::ranges::find(approvals, fingerprint, &TrustApproval::fingerprint);
    return found == approvals.end() ? nullptr : &*found;
}

TrustState stateOf(const QList<TrustApproval> &approvals, const QString &workspace, const TrustItems &items,
                   const QString &fingerprint)
{
    if (items.empty()) {
        const bool lostContent = !approvals.isEmpty() && approvals.first().workspace == workspace &&
                                 approvals.first().fingerprint != fingerprint;
        return lostContent ? TrustState::Changed : TrustState::None;
    }
    if (approvals.isEmpty())
        return TrustState::Untrusted;
    return approvalOf(approvals, fingerprint) ? TrustState::Trusted : TrustState::Changed;
}

/// The strongest settings folder wins. A blank prompt counts as absent.
QString judgePromptAmong(const TrustItems &items, const QString &workspace)
{
    QString prompt;
    for (const QString &folder : projectSettingsFolders()) {
        const QString path = judgePromptIn(folder);
        const auto isUsable = [&](const TrustItem &item) {
            return item.role == u"judge-prompt" && item.name() == path && item.size > 0 &&
                   (item.content.size() < item.size || !item.content.trimmed().isEmpty());
        };
        if (std::ranges::any_of(items, isUsable))
            prompt = joinPath(workspace, path);
    }
    return prompt;
}

bool differsOnlyInInstructions(const TrustStore &store, const QList<TrustApproval> &approvals, TrustItems items,
                               const QString &workspace)
{
    const auto isInstruction = [](const TrustItem &item) {
        return item.role == u"instructions" && item.key.isEmpty() && !item.isExecutable;
    };
    std::erase_if(items, isInstruction);
    readContents(items, workspace);
    const QString fingerprint = fingerprintOf(items);
    return std::ranges::any_of(approvals, [&](const TrustApproval &approval) {
        Result<TrustItems> approved = store.snapshot(approval);
        if (approved)
            std::erase_if(*approved, isInstruction);
        return approved && fingerprintOf(*approved) == fingerprint;
    });
}

Result<UniqueFd> lockTrust(const Host &host)
{
    return lockFile(host.dataFolder + "/locks/trust", LockMode::Exclusive);
}

Result<> checkApprovable(const TrustReport &report, const QString &workspace, const QString &fingerprint)
{
    if (report.state == TrustState::None)
        return Error{msg("Trust", "This workspace has no protected content, so there is nothing to approve.")};
    if (const auto blocker = std::ranges::find_if(report.items, &TrustItem::blocksApproval);
        blocker != report.items.end())
        return Error{blocker->formNote(), joinPath(workspace, blocker->name())};
    const QString given = fingerprint.trimmed().toLower();
    if (given.size() != report.fingerprint.size())
        return Error{msg("Trust", "That is not a whole fingerprint. Copy it from “cordon trust show”.")};
    if (given != report.fingerprint) {
        return Error{msg("Trust", "That is not the fingerprint of the workspace as it is now. If its content changed "
                                  "after you looked, review it again.")};
    }
    return {};
}

} // namespace

TrustStatus checkTrust(const Host &host, const QString &workspace, const std::vector<SettingsFile> &loaded)
{
    if (workspace.isEmpty())
        return {};
    const TrustStore store(host, workspace);
    const QList<TrustApproval> approvals = store.approvals();
    const auto scan = std::make_shared<const Inventory>(
        scanProtected(host, workspace, loaded, approvals.isEmpty() ? ScanExtent::FirstItem : ScanExtent::Whole));
    if (approvals.isEmpty())
        return scan->items.empty() ? TrustStatus{TrustState::None, {}, scan} : TrustStatus{TrustState::Untrusted};
    const TrustState state = stateOf(approvals, workspace, scan->items, store.fingerprint(*scan));
    TrustStatus status{state, {}, scan};
    status.changedOnlyInstructions =
        state == TrustState::Changed && differsOnlyInInstructions(store, approvals, scan->items, workspace);
    if (status.forSettings() == TrustState::Trusted)
        status.judgePromptFile = judgePromptAmong(scan->items, workspace);
    return status;
}

bool TrustReport::canBeApproved() const
{
    return state != TrustState::None && std::ranges::none_of(items, &TrustItem::blocksApproval);
}

TrustReport inspectTrust(const Host &host, const QString &workspace)
{
    TrustReport report;
    if (workspace.isEmpty())
        return report;
    report.items = scanProtected(host, workspace, {}).items;
    readContents(report.items, workspace);
    const QString fingerprint = fingerprintOf(report.items);
    const TrustStore store(host, workspace);
    const QList<TrustApproval> approvals = store.approvals();
    report.state = stateOf(approvals, workspace, report.items, fingerprint);
    if (report.state == TrustState::None)
        return report;
    report.fingerprint = fingerprint;
    if (report.state == TrustState::Untrusted) {
        report.changes = compareItems({}, report.items);
        return report;
    }
    const bool isTrusted = report.state == TrustState::Trusted;
    const TrustApproval &approval = isTrusted ? *approvalOf(approvals, fingerprint) : approvals.first();
    report.approvedAt = approval.time;
    report.approvedIn = approval.workspace;
    if (!isTrusted) {
        const Result<TrustItems> snapshot = store.snapshot(approval);
        report.changes = compareItems(snapshot.valueOr({}), report.items);
        report.snapshotProblem = snapshot ? Message() : snapshot.error().message();
    }
    return report;
}

Result<> approveTrust(const Host &host, const QString &workspace, const QString &fingerprint)
{
    const Result<UniqueFd> lock = lockTrust(host);
    if (!lock)
        return lock.error();
    const TrustReport report = inspectTrust(host, workspace);
    if (Result<> approvable = checkApprovable(report, workspace, fingerprint); !approvable)
        return approvable;
    const AuditLog log(host, settingsAuditSession, workspace);
    const TrustRecord record{TrustAction::Approve, report.fingerprint, std::ssize(report.items), {}};
    if (Result<> recorded = log.append(record); !recorded)
        return recorded;
    Result<> saved = TrustStore(host, workspace).save(report.fingerprint, report.items);
    if (!saved)
        std::ignore = log.append(TrustRecord{.action = TrustAction::Approve, .error = saved.error().cause.english()});
    return saved;
}

Result<> revokeTrust(const Host &host, const QString &workspace)
{
    const Result<UniqueFd> lock = lockTrust(host);
    if (!lock)
        return lock.error();
    // The record comes second here: a full disk must not keep a workspace trusted.
    if (Result<> cleared = TrustStore(host, workspace).clear(); !cleared)
        return cleared;
    return AuditLog(host, settingsAuditSession, workspace).append(TrustRecord{.action = TrustAction::Revoke});
}

} // namespace cordon
