#pragma once

#include "core/approval/shared_questions.h"
#include "core/settings/host_rules.h"

namespace cordon {

struct Admission {
    HostVerdict verdict;
    DecidedBy decidedBy = DecidedBy::Policy;
    Message refusal; ///< Empty if the destination is allowed.
};

/// Admits a destination by the rules, else by a grant, else by asking a person. Questions are asked on the thread that
/// created the gate, which needs an event loop.
class HostGate {
public:
    explicit HostGate(QuestionContext context);

    [[nodiscard]] const HostRules &rules() const { return m_rules; }
    /// For any other thread; it waits for the answer. Callers with one destination share one question.
    [[nodiscard]] Admission admit(const Destination &destination);
    /// What admit() would say, or nothing where it would have to wait for a person.
    [[nodiscard]] std::optional<Admission> admitWithoutAsking(const Destination &destination);
    /// Withdraws the open questions. Those who wait, and all who would, are refused.
    void close() { m_questions.close(); }
    /// Before the first admit(): refuses every destination for this reason, whatever is listed.
    void refuseAll(const Message &reason) { m_refusalOfAll = reason; }
    [[nodiscard]] bool refusesAll() const { return !m_refusalOfAll.isEmpty(); }

private:
    [[nodiscard]] std::optional<Admission> byRule(const Destination &destination) const;
    [[nodiscard]] std::optional<Admission> byGrant(const Destination &destination) const;
    /// Sets `granted` whenever it looks for a grant.
    [[nodiscard]] SharedQuestion questionAbout(const Destination &destination, std::optional<Admission> &granted) const;

    QuestionContext m_context;
    HostRules m_rules;
    Message m_refusalOfAll;
    SharedQuestions m_questions{m_context};
};

} // namespace cordon
