#include "core/doctor/credential_loans.h"

#include "core/audit/reader.h"
#include "core/base/json.h"
#include "core/editing/editor.h"
#include "core/workspace/context.h"

#include <QDateTime>
#include <algorithm>

namespace cordon {

Result<QList<CredentialLoan>> listCredentialLoans(const Context &context)
{
    const Result<QList<Grant>> grants = listGrants(context.host);
    if (!grants)
        return grants.error();
    QList<CredentialLoan> loans;
    for (const Grant &grant : *grants) {
        const std::optional<CredentialRule> rule = CredentialRule::parse(grant.rule);
        if (grant.kind == QuestionKind::Credential && rule && !grant.denies)
            loans << CredentialLoan{grant.id, *rule, grant};
    }
    const CredentialSettings &listed = context.settings.sandbox.credentials;
    for (const auto &[use, entries] :
         {std::pair(CredentialUse::Read, listed.read), std::pair(CredentialUse::Write, listed.write)}) {
        for (const Entry &entry : entries) {
            const QString text = nameOf(use) + u' ' + entry.text;
            const auto isItsGrant = [&](const CredentialLoan &loan) {
                return loan.grant && loan.grant->file == entry.origin.file && loan.grant->rule == text;
            };
            if (const auto rule = CredentialRule::parse(text); rule && std::ranges::none_of(loans, isItsGrant))
                loans << CredentialLoan{entry.origin.file + u'\n' + text, *rule, std::nullopt, entry};
        }
    }
    return loans;
}

Result<> revokeCredentialLoan(const Host &host, const CredentialLoan &loan)
{
    if (!loan.grant)
        return editSettings(host, loan.entry.origin.file,
                            {SettingsEdit::remove(loan.rule.inSettings().key, loan.entry.text)});
    const Result<Grant> revoked = revokeGrant(host, loan.grant->id);
    return revoked ? Result<>() : revoked.error();
}

Result<QList<CredentialUseRow>> latestCredentialUses(const Host &host, size_t count)
{
    const Result<AuditSnapshot> logs = AuditSnapshot::take(host);
    if (!logs)
        return logs.error();
    const AuditFilter filter{.events = {AuditEvent::Credential},
                             .since = QDateTime::currentDateTimeUtc().addDays(-30).toMSecsSinceEpoch()};
    const AuditRows newest = logs->newest(filter, count);
    if (!newest.problems.isEmpty())
        return newest.problems.first();
    QList<CredentialUseRow> uses;
    for (const AuditRow &row : newest.rows) {
        const Result<Json> line = logs->record(row);
        if (const auto record = line ? readRecordAs<CredentialRecord>(*line) : std::nullopt)
            uses << CredentialUseRow{logs->files()[row.file].path + QString::number(row.offset), row.time, *record};
    }
    return uses;
}

} // namespace cordon
