#include "app/cli/commands/run/hooked_run.h"

#include "app/cli/output.h"
#include "core/agents/hook/run_options.h"

#include <algorithm>

namespace cordon::cli {

QList<Option> HookedRun::options()
{
    return {{{"from-hook"}, msg("Hook", "For hooks: accept no option that would choose the policy."), {}},
            {{"approved"}, msg("Hook", "For hooks: a person has said yes at the agent's prompt."), "ID"},
            {{"answered"}, msg("Hook", "For hooks: a person has answered while the hook waited."), "ID"},
            {{"encoded"}, msg("Hook", "For hooks: the command is percent-encoded."), {}},
            {{"here"}, msg("Hook", "For hooks: do not start where the session's last command ended."), {}},
            {{"tell-folder"}, msg("Hook", "For hooks: the session's next command starts where this one ends."), {}}};
}

Result<> HookedRun::prepare(const Invocation &invocation, RunRequest &request)
{
    if (std::ranges::none_of(options(), [&](const Option &option) { return invocation.has(option.names.first()); }))
        return {};
    for (const QString &option : invocation.options.keys()) {
        if (!agents::hookRunOption(option))
            return Error{msg("Hook", "A run from a hook cannot take --%1.").arg(option)};
    }
    using Kind = agents::Ticket::Kind;
    const agents::Ticket ticket = invocation.has("approved")
                                      ? agents::Ticket{Kind::Approved, invocation.value("approved")}
                                      : agents::Ticket{Kind::Answered, invocation.value("answered")};
    return m_run.prepare(invocation.host,
                         {ticket, invocation.has("encoded"), invocation.has("here"), invocation.has("tell-folder")},
                         request);
}

void HookedRun::finish(int status)
{
    std::ranges::for_each(m_run.finish(status), printNotice);
}

} // namespace cordon::cli
