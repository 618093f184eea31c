#include "core/credentials/credential_gate.h"

#include "core/approval/credential_rule.h"
#include "core/approval/grant_lookup.h"
#include "core/approval/requester.h"
#include "core/approval/rules.h"
#include "core/approval/wording.h"

#include <algorithm>

namespace cordon {
namespace {

constexpr qsizetype maxCredentialNotes = 100;

Lending endedUnanswered()
{
    return {.decidedBy = DecidedBy::Nobody, .refusal = msg("Credentials", "The command ended before anyone answered.")};
}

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

    // The grants are read under the lock too. Otherwise an act that was granted just now could be asked about again.
    std::unique_lock lock(m_mutex);
    if (std::optional<Lending> allowed = byRule(wanted))
        return *allowed;
    m_questions.removeIf([](const auto &item) { return item.value()->expiry.hasExpired(); });
    const QString key = wanted.first().text() + u'\n' + act.destination.text() + u'\n' + act.description.english();
    std::shared_ptr<Question> question;
    for (const std::shared_ptr<Question> &earlier : m_questions.values(key)) {
        // Two writes at the same moment are two acts, and one "once" must not allow both.
        if (!earlier->isOpen || earlier->outlastsAct)
            question = earlier;
    }
    if (!question) {
        if (m_isClosed)
            return endedUnanswered();
        if (m_openQuestions == maxOpenQuestions)
            return {.refusal = msg("Credentials", "Too many other questions about credentials are open.")};
        question = std::make_shared<Question>();
        question->outlastsAct = outlastsOnce(act);
        m_questions.insert(key, question);
        ++m_openQuestions;
        const ApprovalRequest request = requestAbout(act, wanted.first(), coversHost);
        QMetaObject::invokeMethod(
            this, [this, question, request] { ask(question, request); }, Qt::QueuedConnection);
    }
    const std::shared_future<Lending> answer = question->answer;
    lock.unlock();
    return answer.get();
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
    request.agent = m_context.agent;
    request.trustWithdrawn = m_context.trustWithdrawn;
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

void CredentialGate::ask(const std::shared_ptr<Question> &question, const ApprovalRequest &request)
{
    if (!question->isOpen)
        return;
    auto *requester = new ApprovalRequester(m_context.host, request, {}, this);
    connect(requester, &ApprovalRequester::notice, this, m_context.notify);
    connect(requester, &ApprovalRequester::answered, this, [this, question, requester](const ApprovalAnswer &answer) {
        requester->deleteLater();
        settle(*question, requester->request(), answer);
    });
    requester->start();
}

void CredentialGate::settle(Question &question, const ApprovalRequest &request, const ApprovalAnswer &answer)
{
    const Result<> kept = applyAnswer(m_context.host, m_context.session, request, answer);
    if (!kept)
        m_context.notify(kept.error().message());

    const std::scoped_lock lock(m_mutex);
    // A person's refusal holds for the run. A grant is read again each time, so that it can be revoked, and silence
    // holds only long enough for a program's retries.
    const bool isGranted = answer.decidedBy == DecidedBy::Grant || (kept && isKept(answer.scope));
    if (answer.allows() && (isGranted || !question.outlastsAct))
        question.expiry.setRemainingTime(0);
    else if (answer.decidedBy == DecidedBy::Nobody || answer.decidedBy == DecidedBy::Timeout)
        question.expiry.setRemainingTime(std::chrono::seconds(answer.decidedBy == DecidedBy::Timeout ? 120 : 5));
    question.isOpen = false;
    question.promise.set_value({.isAllowed = answer.allows(),
                                .decidedBy = answer.decidedBy,
                                .refusal = answer.allows() ? Message() : refusalMessage(request, answer)});
    --m_openQuestions;
}

void CredentialGate::close()
{
    for (ApprovalRequester *requester : findChildren<ApprovalRequester *>())
        requester->cancel();
    const std::scoped_lock lock(m_mutex);
    m_isClosed = true;
    for (const std::shared_ptr<Question> &question : std::as_const(m_questions)) {
        if (std::exchange(question->isOpen, false))
            question->promise.set_value(endedUnanswered());
    }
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
