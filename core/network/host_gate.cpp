#include "core/network/host_gate.h"

#include "core/approval/grant_lookup.h"
#include "core/approval/grants.h"
#include "core/approval/wording.h"

namespace cordon {
namespace {

Admission unanswered(const Destination &destination)
{
    return {{HostVerdict::Reason::Unlisted},
            DecidedBy::Nobody,
            msg("Network", "%1 is not listed, and the command ended before anyone answered.").arg(destination.text())};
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
    const std::scoped_lock lock(m_mutex);
    if (std::optional<Admission> granted = byGrant(destination))
        return granted;
    const std::shared_ptr<Question> question = m_questions.value(destination.text());
    return question && !question->isOpen && !question->expiry.hasExpired() ? std::optional(question->answer.get())
                                                                           : std::nullopt;
}

Admission HostGate::admit(const Destination &destination)
{
    if (std::optional<Admission> ruled = byRule(destination))
        return *ruled;

    // The grants are read under the lock too. Otherwise a host that was granted just now could be asked about again.
    std::unique_lock lock(m_mutex);
    if (std::optional<Admission> granted = byGrant(destination))
        return *granted;
    std::shared_ptr<Question> question = m_questions.value(destination.text());
    if (!question || question->expiry.hasExpired()) {
        if (m_isClosed)
            return unanswered(destination);
        if (m_openQuestions == maxOpenQuestions) {
            return {{HostVerdict::Reason::Unlisted},
                    DecidedBy::Policy,
                    msg("Network", "%1 is not listed, and too many questions about other hosts are open.")
                        .arg(destination.text())};
        }
        question = std::make_shared<Question>();
        question->destination = destination;
        m_questions.insert(destination.text(), question);
        ++m_openQuestions;
        QMetaObject::invokeMethod(
            this, [this, question] { ask(question); }, Qt::QueuedConnection);
    }
    const std::shared_future<Admission> answer = question->answer;
    lock.unlock();
    return answer.get();
}

void HostGate::close()
{
    for (ApprovalRequester *requester : findChildren<ApprovalRequester *>())
        requester->cancel();
    const std::scoped_lock lock(m_mutex);
    m_isClosed = true;
    for (const std::shared_ptr<Question> &question : std::as_const(m_questions)) {
        if (std::exchange(question->isOpen, false))
            question->promise.set_value(unanswered(question->destination));
    }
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

void HostGate::ask(const std::shared_ptr<Question> &question)
{
    if (!question->isOpen)
        return;
    ApprovalRequest request = hostRequest(m_context.host, m_context.settings, m_context.session, m_context.command,
                                          question->destination.host, question->destination.port);
    request.agent = m_context.agent;
    request.trustWithdrawn = m_context.trustWithdrawn;
    auto *requester = new ApprovalRequester(m_context.host, request, {}, this);
    connect(requester, &ApprovalRequester::notice, this, m_context.notify);
    connect(requester, &ApprovalRequester::answered, this, [this, question, requester](const ApprovalAnswer &answer) {
        requester->deleteLater();
        settle(*question, requester->request(), answer);
    });
    requester->start();
}

void HostGate::settle(Question &question, const ApprovalRequest &request, const ApprovalAnswer &answer)
{
    if (const Result<> kept = applyAnswer(m_context.host, m_context.session, request, answer); !kept)
        m_context.notify(kept.error().message());

    const std::scoped_lock lock(m_mutex);
    const std::optional<Admission> granted = answer.allows() ? byGrant(question.destination) : std::nullopt;
    Admission admission = granted.value_or(Admission{{HostVerdict::Reason::Listed, {}, true}});
    admission.decidedBy = answer.decidedBy;
    if (!answer.allows()) {
        admission.verdict = {HostVerdict::Reason::Unlisted};
        admission.refusal = msg("Network", "%1 is not listed. %2")
                                .arg(question.destination.text())
                                .arg(refusalMessage(request, answer));
    }
    // A person's "once" or refusal holds for the run. A grant is read again each time, so that it can be revoked, and
    // silence holds only long enough for a program's retries.
    if (granted)
        question.expiry.setRemainingTime(0);
    else if (answer.decidedBy == DecidedBy::Nobody || answer.decidedBy == DecidedBy::Timeout)
        question.expiry.setRemainingTime(std::chrono::seconds(answer.decidedBy == DecidedBy::Timeout ? 120 : 5));
    question.isOpen = false;
    question.promise.set_value(admission);
    --m_openQuestions;
    m_questions.removeIf([](const auto &item) { return item.value()->expiry.hasExpired(); });
}

} // namespace cordon
