#pragma once

#include "core/approval/shared_questions.h"
#include "core/audit/log.h"
#include "core/credentials/credential_act.h"
#include "core/sandbox/violation.h"
#include "core/settings/host_rules.h"

#include <mutex>

namespace cordon {

struct CredentialRule;

/// The decision on one act.
struct Lending {
    bool isAllowed = false;
    DecidedBy decidedBy = DecidedBy::Policy;
    Entry rule;      ///< The entry or grant that decided, if one did.
    Message refusal; ///< Why not, in whole sentences for the agent.
    /// If allowed: the verdict on the act's host, which needs no question of its own. Check the addresses that its name
    /// resolves to against it.
    HostVerdict host;
};

/// Decides whether a command may act as the user: by the settings, else by a grant, else by asking a person. The one
/// decision covers the host too, unless that is denied or the allow list is strict. Questions are asked on the thread
/// that created the gate, which needs an event loop; decide() and lend() are for any other thread, and wait.
class CredentialGate {
public:
    CredentialGate(QuestionContext context, AuditLog audit, QString run);

    /// Decides, and audits the use. If it is allowed, use the credential once.
    [[nodiscard]] Lending lend(const CredentialAct &act) { return recordUse(act, decide(act)); }
    /// The first half of lend(), for a caller that may turn out not to need the credential. It audits only a refusal.
    [[nodiscard]] Lending decide(const CredentialAct &act);
    /// The second half. A use that cannot be audited becomes a refusal.
    [[nodiscard]] Lending recordUse(const CredentialAct &act, const Lending &decision);

    /// Keeps a hint for the end of the run, such as that the user has no credential for a host.
    void note(const Violation &violation);
    /// The refusals and the notes, without repeats.
    [[nodiscard]] QList<Violation> violations() const;

    /// Withdraws the open questions. Those who wait, and all who would, are refused.
    void close() { m_questions.close(); }
    /// Before the first act: refuses every act for this reason, whatever is listed.
    void refuseAll(const Message &reason) { m_refusalOfAll = reason; }
    [[nodiscard]] const QuestionContext &context() const { return m_context; }

private:
    [[nodiscard]] Lending decideUnaudited(const CredentialAct &act);
    [[nodiscard]] std::optional<Lending> byRule(const QList<CredentialRule> &wanted) const;
    [[nodiscard]] ApprovalRequest requestAbout(const CredentialAct &act, const CredentialRule &rule,
                                               bool coversHost) const;
    Result<> audit(const CredentialAct &act, const Lending &decision) const;
    void noteRefusal(const CredentialAct &act, const Lending &decision);

    QuestionContext m_context;
    HostRules m_hosts;
    AuditLog m_audit;
    QString m_run;
    Message m_refusalOfAll;
    SharedQuestions m_questions{m_context};
    mutable std::mutex m_mutex;
    QList<Violation> m_violations;
};

} // namespace cordon
