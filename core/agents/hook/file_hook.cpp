#include "core/agents/hook/file_hook.h"

#include "core/agents/hook/common_format.h"
#include "core/agents/hook/edit_gate.h"
#include "core/agents/hook/patch.h"
#include "core/agents/hook/question_relay.h"
#include "core/agents/hook/rule_gate.h"
#include "core/agents/hook/secret_gate.h"
#include "core/agents/hook/tool_questions.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/run/opened_folders.h"
#include "core/workspace/context.h"

#include <algorithm>

namespace cordon::agents {
namespace {

constexpr qsizetype maxPathsInCall = 10'000;
constexpr qsizetype maxToolPathLength = 4096;

// The member holds a text or a list of them. In `list.name`, each item of the list is an object with such a member.
Result<QStringList> textsAt(const Json &input, const QString &key)
{
    const Json &value = memberAt(input, key.section(u'.', 0, 0).toUtf8());
    if (value.is_null())
        return QStringList();
    QStringList texts;
    for (const Json &item : value.is_array() ? value : Json::array({value})) {
        const Json &text = key.contains(u'.') ? memberAt(item, key.section(u'.', 1).toUtf8()) : item;
        if (!text.is_string())
            return missingField(key);
        texts << text.get<QString>();
    }
    return texts;
}

Result<QStringList> pathsNamedIn(const Json &input, const AgentTool &tool)
{
    QStringList paths;
    for (const QString &key : tool.pathKeys) {
        const Result<QStringList> texts = textsAt(input, key);
        if (!texts)
            return texts.error();
        paths << (tool.kind == ToolKind::Patch ? pathsInPatch(texts->join(u'\n')) : *texts);
    }
    if (paths.isEmpty() && (tool.kind == ToolKind::List || tool.kind == ToolKind::Search))
        paths << ".";
    if (tool.patternKey.isEmpty())
        return paths;
    const Result<QStringList> patterns = textsAt(input, tool.patternKey);
    if (!patterns || patterns->isEmpty())
        return patterns ? Result<QStringList>(paths) : patterns.error();
    QStringList places;
    for (const QString &pattern : *patterns) {
        const QString fixed = fixedPartOf(pattern);
        for (const QString &base : paths.mid(0, places.size() > maxPathsInCall ? 0 : -1))
            places << (fixed.startsWith(u'~') ? fixed : joinPath(base, fixed));
    }
    places.removeDuplicates();
    return places;
}

// The policy for a tool that reads these paths, after a grant or a person has opened the closed folders there.
Result<FilePolicy> withFoldersOpened(const PathGate &gate, const Backend &backend, const QStringList &addedFolders,
                                     const ToolQuestions &questions, const QStringList &written)
{
    QStringList refused;
    for (const QString &path : written) {
        if (gate.check(ToolKind::Read, path))
            refused << gate.agent.readingsOf(path, gate.folder, gate.context.host.home);
    }
    if (refused.isEmpty())
        return gate.files;
    FolderOpener opener(questions.asking(), {});
    opener.askAboutNamed(gate.files, refused);
    return opener.policyFor(gate.context, backend, addedFolders);
}

Result<std::optional<Violation>> refusalOfCall(const HookScope &scope, const PathGate &gate, const AgentTool &tool,
                                               const QStringList &paths, ToolQuestions &questions)
{
    for (const QString &path : paths) {
        if (std::optional<Violation> refusal = gate.check(tool.kind, path))
            return refusal;
        if (const std::optional<Message> ambiguity = scope.agent.ambiguityOf(scope.request, path, gate.folder))
            return std::optional(Violation{ViolationKind::Policy, path, *ambiguity});
    }
    if (std::optional<Violation> refusal = RuleGate(gate, questions, tool.kind).check(paths))
        return refusal;
    Result<std::optional<Violation>> ofSecrets = checkSecrets(gate, tool.kind, paths, scope.input());
    if (!ofSecrets || *ofSecrets || !tool.writes())
        return ofSecrets;
    return admitEdit(gate, questions, scope.request, paths);
}

} // namespace

Result<Json> answerFileTool(const HookScope &scope, const AgentTool &tool)
{
    const Result<QStringList> paths = pathsNamedIn(scope.input(), tool);
    if (!paths)
        return paths.error();
    if (paths->isEmpty() && tool.presence == AgentTool::Presence::Occasional)
        return scope.agent.noObjectionReply();
    return answerForPaths(scope, tool, *paths);
}

Result<Json> answerForPaths(const HookScope &scope, const AgentTool &tool, const QStringList &paths)
{
    const auto isUnusable = [](const QString &path) {
        return path.size() > maxToolPathLength || path.contains(QChar(0));
    };
    if (paths.isEmpty() || paths.size() > maxPathsInCall || std::ranges::any_of(paths, isUnusable))
        return Error{msg("Hook", "Cordon cannot tell which files this call of %1 would use.").arg(tool.name)};
    const Result<Session> session = scope.openSession();
    if (!session)
        return session.error();
    const HookRequest &request = scope.request;
    const QString folder = absoluteOr(request.currentFolder, session->workspace());
    QStringList ruleFolders{realPath(folder)};
    for (const QString &path : paths)
        ruleFolders << realPath(joinPath(folder, path));
    const Result<Context> context = loadContext(scope.host, session->workspace(), {}, ruleFolders);
    if (!context)
        return context.error();

    const QString description = request.tool + u' ' + paths.mid(0, 5).join(u' ').replace(context->workspace + u'/', "");
    ToolQuestions questions(scope, *context, *session, description, folder);
    const QStringList added = scope.terms().usableFolders(scope.host.home);
    Result<FilePolicy> files = filePolicyFor(*context, scope.backend, added);
    if (files && !tool.writes() && context->settings.sandbox.enabled) {
        files = withFoldersOpened({*context, *files, scope.agent, folder, request.transcript}, scope.backend, added,
                                  questions, paths);
    }
    const Result<std::optional<Violation>> refusal =
        files
            ? refusalOfCall(scope, {*context, *files, scope.agent, folder, request.transcript}, tool, paths, questions)
            : files.error();
    if (!refusal)
        return refusal.error();
    if (*refusal)
        return scope.refuse(*session, **refusal);
    return questions.leftToAgent().isEmpty()
               ? scope.agent.noObjectionReply()
               : scope.agent.askReply(request, promptText(questions.leftToAgent()), nullptr);
}

Result<> noteToolDone(const HookScope &scope)
{
    // Some agents report every call.
    if (const std::optional<AgentTool> tool = scope.agent.toolFor(scope.request); !tool || !tool->writes())
        return {};
    const Result<Session> session = scope.openSession();
    const Result<Context> context = session ? loadContext(scope.host, session->workspace()) : session.error();
    if (!context)
        return context.error();
    return recordEdit(scope.host, context->settings.undo, editCallOf(scope.request, scope.agent, *session));
}

} // namespace cordon::agents
