#include "core/agents/policy_text.h"

#include "core/agents/profile.h"
#include "core/base/text.h"
#include "core/sandbox/backend.h"
#include "core/secrets/masker.h"
#include "core/settings/starter_groups.h"
#include "core/workspace/context.h"

namespace cordon {
namespace {

constexpr qsizetype maxEntryLength = 80;
constexpr qsizetype maxListLength = 600;

// A repository may have written these entries, so each stays one short, quoted piece of data.
QString quotedList(const Entries &entries)
{
    QString list;
    for (qsizetype index = 0; index < entries.size(); ++index) {
        if (list.size() > maxListLength)
            return list + QString(" and %1 more").arg(entries.size() - index);
        const QString text = visible(entries[index].text).replace(u'`', u'\'');
        list += (index > 0 ? ", `" : "`") + text.left(maxEntryLength) + (text.size() > maxEntryLength ? "…`" : "`");
    }
    return list;
}

void addList(QStringList &lines, const char *label, const Entries &entries)
{
    if (!entries.isEmpty())
        lines << QString("- %1: %2.").arg(label, quotedList(entries));
}

QStringList describeFiles(const Context &context)
{
    const FilesystemSettings &files = context.settings.sandbox.filesystem;
    const QString workspace = visible(context.workspace);
    QStringList lines{
        files.workspace == WorkspaceAccess::ReadWrite
            ? QString("- Writable: the workspace (%1), $TMPDIR, /tmp and package caches.").arg(workspace)
            : QString("- Writable: $TMPDIR, /tmp and package caches. The workspace (%1) is read-only.").arg(workspace)};
    addList(lines, "Also writable", files.allowWrite);
    QStringList agentFolders;
    for (const AgentProfile *agent : allAgents())
        agentFolders << agent->projectFolder();
    lines << QString("- A write asks the user first: git's hooks, git settings that run a program or move a push, and "
                     "agent and editor configuration (%1, .mcp.json, .vscode and the like).")
                 .arg(agentFolders.join(", "));
    addList(lines, "Read-only", files.denyWrite);
    switch (files.readScope) {
    case ReadScope::Host:
        lines << "- Unreadable: credentials (~/.ssh, ~/.aws, tokens, keyrings), browser profiles and agents' data.";
        break;
    case ReadScope::Project:
        lines << "- HOME is the sandbox's own: it shows only the workspace, toolchains and settings without "
                 "credentials. What you write in its dot-folders lasts, but the user's real HOME does not change.";
        break;
    case ReadScope::Minimal:
        lines << "- Readable: only system folders, the workspace and toolchains.";
        break;
    }
    addList(lines, "Also unreadable", files.denyRead);
    addList(lines, "Readable by exception", files.allowRead);
    return lines;
}

QStringList describeNetwork(const NetworkSettings &network)
{
    if (!network.enabled)
        return {"- Network: none."};
    const bool asks = !network.strictAllowlist && !network.allowManagedDomainsOnly;
    QStringList lines{
        QString("- Network: only through the proxy that the environment names. ") +
        (asks ? "For a host that is not listed, the user is asked." : "A host that is not listed is refused.")};
    addList(lines, "Allowed hosts", network.allowedDomains);
    addList(lines, "Refused hosts", network.deniedDomains);
    Entries ports;
    for (const int port : network.allowLocalPorts)
        ports << Entry{QString::number(port), {}};
    if (network.allowLocalBinding)
        lines << "- localhost is shared with the host.";
    addList(lines, "Ports shared with the host", network.allowLocalBinding ? Entries() : ports);
    return lines;
}

QStringList describeReview(const Settings &settings, bool isSandboxed)
{
    const GuardSettings &guard = settings.guard;
    QStringList lines;
    if (guard.mode != GuardMode::Off && !(isSandboxed && settings.sandbox.autoAllowBashIfSandboxed)) {
        lines << QString("- A command that no rule allows waits for %1, for up to %2 s. Let it wait. Plain, short "
                         "commands are the most likely to be allowed.")
                     .arg(guard.mode == GuardMode::On ? "the user's approval" : "a judge or the user")
                     .arg(settings.approvals.timeoutSeconds);
    }
    addList(lines, "Commands that are always refused", guard.deniedCommands);
    addList(lines, "Commands that always wait for the user", guard.askCommands);
    QStringList asked;
    for (const StarterGroup &group : starterGroups()) {
        if (group.effect == StarterGroup::Effect::Asks && entryTexts(guard.starterRules).contains(group.name))
            asked << group.title.english().toLower();
    }
    if (!asked.isEmpty())
        lines << "- These wait for the user: " + asked.join(", ") + ". Let them wait.";
    return lines;
}

QString describeLeaving(const SandboxSettings &sandbox, const QString &agent)
{
    if (!sandbox.allowUnsandboxedCommands)
        return "- No command can leave the sandbox.";
    const char *how =
        agent == u"mcp"
            ? "set `unsandboxed` to true"
            : "run it as `cordon run --unsandboxed --command 'TEXT'`, with any cd, pipe or redirect inside TEXT";
    return QString("- If a command truly needs to leave the sandbox, %1. The user is asked each time.").arg(how);
}

} // namespace

PolicyText describePolicy(const Context &context, const Backend &backend, const QString &agent)
{
    const SandboxSettings &sandbox = context.settings.sandbox;
    const Result<> usable = sandbox.enabled ? backend.probe(context.host, sandbox, context.workspace) : Result<>();
    const bool isSandboxed = sandbox.enabled && (usable || !sandbox.isOptional());

    PolicyText policy;
    QStringList lines;
    if (isSandboxed && !usable) {
        policy.obstacle = Error{msg("Agents", "Cordon's sandbox does not work here, so commands will be refused. Run "
                                              "“cordon doctor”. %1")
                                    .arg(usable.error().message())};
        lines << policy.obstacle->message().english() + " Tell the user now.";
    }
    if (isSandboxed) {
        lines << "Shell commands run through Cordon, which reviews them and confines them to a sandbox."
              << describeFiles(context) << describeNetwork(sandbox.network)
              << (onMacOs ? "- Every process ends with the command that started it. For a server, use your tool's own "
                            "way of running a command in the background."
                          : "- The commands of a session share one localhost and one process space. A server that one "
                            "leaves running (`npm run dev &`) can be reached and ended by the next. See `cordon ps` "
                            "and `cordon logs ID`.");
        addList(lines, "Commands that run outside the sandbox",
                sandbox.allowUnsandboxedCommands ? sandbox.excludedCommands : Entries());
        lines << describeLeaving(sandbox, agent);
    } else {
        lines << "Shell commands run through Cordon, which reviews and records them. There is no sandbox.";
    }
    lines << describeReview(context.settings, isSandboxed)
          << "- Programs can use the secrets in .env files, but you see each as " + QString(maskFor("NAME")) +
                 ". Read those files with the shell, and never put a mask into a command or an edit."
          << "Lines that start with `cordon:` explain a block, and exit status 126 is a refusal. Do not work around "
             "either: tell the user what was blocked and which setting Cordon named.";
    policy.text = lines.join(u'\n');
    return policy;
}

} // namespace cordon
