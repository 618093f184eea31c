#include "core/agents/hook/edit_gate.h"

#include "core/agents/hook/agent_folder_access.h"
#include "core/agents/hook/tool_questions.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/other_names.h"
#include "core/base/paths.h"
#include "core/gate/write_rules.h"
#include "core/workspace/context.h"

#include <QDir>
#include <QFile>

namespace cordon::agents {
namespace {

// Each name that the tool may change: where a path leads and, since deleting a link changes the link, that too.
QStringList namesTouchedBy(const PathGate &gate, const QStringList &written)
{
    QStringList names;
    for (const QString &spelling : written) {
        for (const QString &path : gate.agent.readingsOf(spelling, gate.folder, gate.context.host.home))
            names << realPath(path) << QDir::cleanPath(joinPath(realPath(parentOf(path)), fileNameOf(path)));
    }
    names.removeDuplicates();
    return names;
}

} // namespace

EditCall editCallOf(const HookRequest &request, const AgentProfile &agent, const Session &session)
{
    const QString id = request.callId.isEmpty() ? sha256(dumpJson(*request.input)) : request.callId;
    return {session.id(), id, session.workspace(), agent.name(), request.tool};
}

std::optional<Violation> admitEdit(const PathGate &gate, ToolQuestions &questions, const HookRequest &request,
                                   const QStringList &written)
{
    const Context &context = gate.context;
    EditCall call = editCallOf(request, gate.agent, questions.asking().session);
    call.description = questions.asking().command.command;
    const auto refusalBy = [&](const QString &place, const Message &risk, bool onlyOnce) -> std::optional<Violation> {
        const Message refusal = questions.refusalOf(Access::Write, place, risk, onlyOnce);
        if (refusal.isEmpty())
            return std::nullopt;
        return Violation{.kind = ViolationKind::Write,
                         .target = place,
                         .summary = msg("Hook", "Cordon refused to let this tool write %1.").arg(place),
                         .rule = risk,
                         .advice = refusal};
    };

    WriteRules rules(context.host, gate.files, WriteRules::Writer::Tool);
    QStringList names = namesTouchedBy(gate, written);
    // What is left out here is the agent's own notes, or anything at all while the sandbox is off.
    names.removeIf([&](const QString &name) { return !rules.isWritable(QFile::encodeName(name)); });
    // A file is saved under one name, and judged under all that the disk has for it.
    QStringList judged = names;
    for (const QString &name : std::as_const(names))
        judged << otherNamesOf(name, gate.files.paths());
    judged.removeIf([&](const QString &name) { return !rules.isWritable(QFile::encodeName(name)); });
    for (const QString &name : context.settings.sandbox.enabled ? judged : QStringList()) {
        while (const auto objection = rules.judge({WriteCall::Kind::Write, Spot::at(QFile::encodeName(name))})) {
            if (!objection->asks()) {
                return Violation{ViolationKind::Write, name,
                                 msg("Hook", "Cordon refused to let this tool write %1.").arg(name), objection->risk};
            }
            if (isOwnNote(gate.agent, context.workspace, name) &&
                fileNameOf(objection->place) == gate.agent.projectFolder())
                break;
            if (std::optional<Violation> refusal = refusalBy(objection->place, objection->risk, false))
                return refusal;
            rules.approve(objection->place);
        }
    }
    if (names.isEmpty())
        return std::nullopt;
    const Result<QString> saved = saveBeforeEdit(context.host, context.settings.undo, call, names);
    if (saved)
        return std::nullopt;
    return refusalBy(names.first(), msg("Gate", "This edit cannot be undone. %1").arg(saved.error().message()), true);
}

} // namespace cordon::agents
