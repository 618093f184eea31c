#include "core/doctor/access_check.h"

#include "core/base/paths.h"
#include "core/network/local_access.h"
#include "core/run/run_plan.h"
#include "core/workspace/context.h"

#include <QUrl>

namespace cordon {
namespace {

using AccessAction = AccessFinding::Action;
using AccessAnswer = AccessFinding::Answer;

Message sandboxIsOff()
{
    return msg("AccessCheck", "The sandbox is off, so a command has all of your access.");
}

std::optional<Destination> destinationNamed(const QString &text, const Context &context)
{
    if (text.contains(u"://")) {
        const QUrl url(text);
        return Destination::of(url.host(), url.port(url.scheme() == u"http" ? 80 : url.scheme() == u"ssh" ? 22 : 443));
    }
    const bool looksLikeHost = !text.startsWith(u'.') && !text.contains(u'/') &&
                               (text.contains(u'.') || text.contains(u':') || text == u"localhost");
    if (!looksLikeHost || pathExists(expandPath(text, context.host.home, context.workspace)))
        return std::nullopt;
    return Destination::parse(text, 443);
}

AccessFinding findLocalPort(const Context &context, const Destination &loopback)
{
    const LocalAccess access(context.host, context.settings, context.workspace, FilePolicy());
    const NetworkEvent event = access.decidePort(loopback);
    if (event.reason.isEmpty())
        return {AccessAction::Reach, AccessAnswer::Yes, msg("AccessCheck", "This local port is open.")};
    if (!event.canBeListed)
        return {AccessAction::Reach, AccessAnswer::No, event.reason};
    return {AccessAction::Reach, AccessAnswer::No,
            msg("AccessCheck", "The sandbox has a loopback of its own. To reach yours, add %1 to the local ports.")
                .arg(loopback.port)};
}

AccessFinding findReach(const Context &context, const Destination &destination)
{
    const Settings &settings = context.settings;
    if (!settings.sandbox.enabled)
        return {AccessAction::Reach, AccessAnswer::Yes, sandboxIsOff()};
    // These are in NO_PROXY, so the lists of hosts never see them.
    if (settings.sandbox.network.enabled &&
        QStringList{"localhost", "127.0.0.1", "::1", "0.0.0.0"}.contains(destination.host))
        return findLocalPort(context, destination);
    const HostVerdict verdict = HostRules(settings.sandbox.network).decide(destination);
    if (verdict.asks())
        return {AccessAction::Reach, AccessAnswer::Asks, msg("AccessCheck", "It is on neither list of hosts.")};
    return {AccessAction::Reach, verdict.allows() ? AccessAnswer::Yes : AccessAnswer::No,
            verdict.explanation(destination)};
}

} // namespace

Result<AccessReport> checkAccess(const Context &context, const Backend &backend, const QString &text)
{
    if (const std::optional<Destination> destination = destinationNamed(text, context))
        return AccessReport{destination->text(), {findReach(context, *destination)}};
    if (text.contains(u"://"))
        return Error{msg("AccessCheck", "This address has no valid host.")};
    if (context.workspace.isEmpty())
        return Error{msg("AccessCheck", "Choose a workspace first: access to files depends on it.")};

    const QString path = realPath(expandPath(text, context.host.home, context.workspace));
    Access access = Access::Write;
    Message reason = sandboxIsOff();
    if (context.settings.sandbox.enabled) {
        const Result<FilePolicy> policy = filePolicyFor(context, backend);
        if (!policy)
            return policy.error();
        const PathVerdict verdict = policy->judge(path);
        access = verdict.access;
        reason = verdict.reason();
    }
    // The reason explains the limit, so it stands with the first thing that is refused, or else with writing.
    const bool canRead = access >= Access::Read;
    return AccessReport{
        path,
        {{AccessAction::Read, canRead ? AccessAnswer::Yes : AccessAnswer::No, canRead ? Message() : reason},
         {AccessAction::Write, access == Access::Write ? AccessAnswer::Yes : AccessAnswer::No,
          canRead ? reason : Message()}}};
}

} // namespace cordon
