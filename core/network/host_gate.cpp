#include "core/network/host_gate.h"

#include "core/approval/grant_lookup.h"

namespace cordon {
namespace {

Admission admissionAfter(const SharedAnswer &answer, const Destination &destination,
                         const std::optional<Admission> &granted)
{
    Message refusal;
    switch (answer.outcome) {
    case SharedAnswer::Outcome::Granted:
    case SharedAnswer::Outcome::Answered:
        if (answer.isYes) {
            Admission admission = granted.value_or(Admission{{HostVerdict::Reason::Listed, {}, true}});
            admission.decidedBy = answer.decidedBy;
            return admission;
        }
        refusal = msg("Network", "%1 is not listed. %2").arg(destination.text()).arg(answer.refusal);
        break;
    case SharedAnswer::Outcome::Withdrawn:
        refusal =
            msg("Network", "%1 is not listed, and the command ended before anyone answered.").arg(destination.text());
        break;
    case SharedAnswer::Outcome::TooMany:
        refusal = msg("Network", "%1 is not listed, and too many questions about other hosts are open.")
                      .arg(destination.text());
        break;
    }
    return {{HostVerdict::Reason::Unlisted}, answer.decidedBy, refusal};
}

Admission admissionOf(const HostVerdict &verdict, const Destination &destination, DecidedBy decidedBy)
{
    return {verdict, decidedBy, verdict.allows() ? Message() : verdict.explanation(destination)};
}

} // namespace

HostGate::HostGate(QuestionContext context) : m_context(std::move(context)), m_rules(m_context.settings.sandbox.network)
{
}

std::optional<Admission> HostGate::byRule(const Destination &destination) const
{
    if (refusesAll())
        return Admission{{HostVerdict::Reason::NetworkOff}, DecidedBy::Policy, m_refusalOfAll};
    if (const HostVerdict verdict = m_rules.decide(destination); !verdict.asks())
        return admissionOf(verdict, destination, verdict.rule.text.isEmpty() ? DecidedBy::Policy : DecidedBy::Rule);
    return std::nullopt;
}

std::optional<Admission> HostGate::admitWithoutAsking(const Destination &destination)
{
    if (std::optional<Admission> ruled = byRule(destination))
        return ruled;
    std::optional<Admission> granted;
    const std::optional<SharedAnswer> answer = m_questions.answerWithoutAsking(questionAbout(destination, granted));
    return answer ? std::optional(admissionAfter(*answer, destination, granted)) : std::nullopt;
}

Admission HostGate::admit(const Destination &destination)
{
    if (std::optional<Admission> ruled = byRule(destination))
        return *ruled;
    std::optional<Admission> granted;
    const SharedAnswer answer = m_questions.ask(questionAbout(destination, granted));
    // The grant that another caller's question has led to limits the addresses for this one too.
    return admissionAfter(answer, destination, answer.isYes && !granted ? byGrant(destination) : granted);
}

/// A grant counts as an entry of the list, so one with a wildcard reaches no private address.
std::optional<Admission> HostGate::byGrant(const Destination &destination) const
{
    const std::optional<Grant> grant =
        findHostGrant(m_context.host, m_context.session, m_context.settings, destination.host, destination.port);
    if (!grant)
        return std::nullopt;
    const Origin origin{Layer::User, grant->file.isEmpty() ? m_context.session.grantsFile() : grant->file};
    const HostVerdict verdict = HostRules({.allowedDomains = {{grant->rule, origin}}}).decide(destination);
    return verdict.asks() ? std::nullopt : std::optional(admissionOf(verdict, destination, DecidedBy::Grant));
}

SharedQuestion HostGate::questionAbout(const Destination &destination, std::optional<Admission> &granted) const
{
    const auto isGranted = [this, &destination, &granted] {
        granted = byGrant(destination);
        return granted.has_value();
    };
    const auto request = [this, &destination] {
        return hostRequest(m_context.host, m_context.settings, m_context.session, m_context.command, destination.host,
                           destination.port);
    };
    return {destination.text(), isGranted, request};
}

} // namespace cordon
