#include "core/credentials/credential_gate.h"

#include "core/approval/credential_rule.h"
#include "core/approval/grant_lookup.h"
#include "core/approval/rules.h"

#include <algorithm>

namespace cordon {
namespace {

constexpr qsizetype maxCredentialNotes = 100;

// The rules that would allow the act, with the one to propose first. There are none if its path is not plain.
QList<CredentialRule> rulesWantedBy(const CredentialAct &act)
{
    if (act.use == CredentialUse::Sign)
        return {{act.use, {}}};
    const std::optional<CredentialScope> scope = CredentialScope::of(act.destination, act.path);
    if (!scope || act.destination.host.isEmpty())
        return {};
    QList<CredentialRule> rules;
    for (const std::optional<CredentialScope> &place : {act.knownAs, scope, act.partOf}) {
        if (place)
            rules << CredentialRule{act.use, *place};
    }
    return rules;
}

bool outlastsOnce(const CredentialAct &act)
{
    return act.use == CredentialUse::Read || (act.repeats && act.use != CredentialUse::Irreversible);
}

Message joined(const Message &first, const Message &second)
{
    if (first.isEmpty() || second.isEmpty())
        return first.isEmpty() ? second : first;
    return Message("Approval", "%1 %2").arg(first).arg(second);
}

} // namespace

CredentialGate::CredentialGate(QuestionContext context, AuditLog audit, QString run)
    : m_context(std::move(context)), m_hosts(m_context.settings.sandbox.network), m_audit(std::move(audit)),
      m_run(std::move(run))
{
}

Lending CredentialGate::decide(const CredentialAct &act)
{
    Lending decision = decideUnaudited(act);
    if (!decision.isAllowed) {
        std::ignore = audit(act, decision); // The refusal stands whether or not it is on record.
        noteRefusal(act, decision);
    } else if (act.use != CredentialUse::Sign) {
        const HostVerdict listed = m_hosts.decide(act.destination);
        decision.host = listed.allows() ? listed : HostVerdict{HostVerdict::Reason::Listed, decision.rule, true};
    }
    return decision;
}

Lending CredentialGate::recordUse(const CredentialAct &act, const Lending &decision)
{
    const Result<> written = decision.isAllowed ? audit(act, decision) : Result<>();
    if (written)
        return decision;
    Lending refusal{
        .decidedBy = DecidedBy::Error,
        .refusal =
            msg("Credentials", "The use of the credential could not be audited: %1").arg(written.error().message())};
    noteRefusal(act, refusal);
    return refusal;
}

Lending CredentialGate::decideUnaudited(const CredentialAct &act)
{
    if (!m_refusalOfAll.isEmpty())
        return {.refusal = m_refusalOfAll};
    const QList<CredentialRule> wanted = rulesWantedBy(act);
    if (wanted.isEmpty())
        return {.refusal = msg("Credentials", "A server could read the path “%1” in more than one way.").arg(act.path)};
    bool coversHost = false;
    if (act.use != CredentialUse::Sign) {
        const HostVerdict host = m_hosts.decide(act.destination);
        if (!host.allows() && !host.asks()) {
            return {.decidedBy = host.rule.text.isEmpty() ? DecidedBy::Policy : DecidedBy::Rule,
                    .rule = host.rule,
                    .refusal = host.explanation(act.destination)};
        }
        coversHost = host.asks();
    }

    std::optional<Lending> granted;
    const auto isGranted = [&] {
        granted = byRule(wanted);
        return granted.has_value();
    };
    const QString key = wanted.first().text() + u'\n' + act.destination.text() + u'\n' + act.description.english();
    const SharedAnswer answer = m_questions.ask(
        {key, isGranted, [&] { return requestAbout(act, wanted.first(), coversHost); }, !outlastsOnce(act)});
    Lending decision{.isAllowed = answer.isYes, .decidedBy = answer.decidedBy, .refusal = answer.refusal};
    switch (answer.outcome) {
    case SharedAnswer::Outcome::Granted:
        return granted.value_or(decision);
    case SharedAnswer::Outcome::Answered:
        break;
    case SharedAnswer::Outcome::Withdrawn:
        decision.refusal = msg("Credentials", "The command ended before anyone answered.");
        break;
    case SharedAnswer::Outcome::TooMany:
        decision.refusal = msg("Credentials", "Too many other questions about credentials are open.");
        break;
    }
    return decision;
}

std::optional<Lending> CredentialGate::byRule(const QList<CredentialRule> &wanted) const
{
    const auto coversAct = [&](const QString &text) {
        const std::optional<CredentialRule> rule = CredentialRule::parse(text);
        return rule && std::ranges::any_of(wanted, [&](const CredentialRule &other) { return rule->covers(other); });
    };
    const CredentialSettings &listed = m_context.settings.sandbox.credentials;
    for (const auto &[use, entries] :
         {std::pair(CredentialUse::Read, listed.read), std::pair(CredentialUse::Write, listed.write)}) {
        for (const Entry &entry : entries) {
            if (coversAct(nameOf(use) + u' ' + entry.text))
                return Lending{true, DecidedBy::Rule, entry};
        }
    }
    for (const Grant &grant : credentialGrants(m_context.host, m_context.session)) {
        const Origin origin{Layer::User, grant.file.isEmpty() ? m_context.session.grantsFile() : grant.file};
        if (coversAct(grant.rule))
            return Lending{true, DecidedBy::Grant, {grant.rule, origin}};
    }
    return std::nullopt;
}

ApprovalRequest CredentialGate::requestAbout(const CredentialAct &act, const CredentialRule &rule,
                                             bool coversHost) const
{
    ApprovalRequest request =
        credentialRequest(m_context.host, m_context.settings, m_context.session, m_context.command, act.description);
    request.host = act.destination.host;
    request.port = act.destination.port;
    request.risk = act.risk;
    request.onlyOnce = act.use == CredentialUse::Irreversible;
    if (request.onlyOnce)
        request.risk = joined(msg("Credentials", "This is irreversible."), act.risk);
    else
        request.proposedRules << rule.text();
    if (coversHost &&
        !findHostGrant(m_context.host, m_context.session, m_context.settings, request.host, request.port)) {
        request.risk = joined(
            request.risk, msg("Credentials", "A yes also lets it connect to %1 for this.").arg(act.destination.text()));
        request.proposedDenials << hostRuleFor(request.host, request.port);
    }
    return request;
}

Result<> CredentialGate::audit(const CredentialAct &act, const Lending &decision) const
{
    return m_audit.append(CredentialRecord{.run = m_run,
                                           .agent = m_context.agent,
                                           .decision = decision.isAllowed ? AuditDecision::Allow : AuditDecision::Deny,
                                           .decidedBy = decision.decidedBy,
                                           .use = act.use,
                                           .host = act.destination.host,
                                           .port = act.destination.port,
                                           .path = act.path,
                                           .act = act.description,
                                           .credential = act.source,
                                           .rule = decision.rule.text,
                                           .source = decision.rule.origin.file,
                                           .reason = decision.refusal});
}

void CredentialGate::noteRefusal(const CredentialAct &act, const Lending &decision)
{
    const QList<CredentialRule> wanted = rulesWantedBy(act);
    note({.kind = ViolationKind::Credential,
          .target = wanted.isEmpty() ? act.destination.text() : wanted.first().scope.text(),
          .summary = msg("Credentials", "Blocked: acting as you. %1").arg(act.description),
          .rule = decision.refusal});
}

void CredentialGate::note(const Violation &violation)
{
    const std::scoped_lock lock(m_mutex);
    const auto isSame = [&](const Violation &kept) { return kept.summary == violation.summary; };
    if (m_violations.size() < maxCredentialNotes && std::ranges::none_of(m_violations, isSame))
        m_violations << violation;
}

QList<Violation> CredentialGate::violations() const
{
    const std::scoped_lock lock(m_mutex);
    return m_violations;
}

} // namespace cordon
