#include "core/credentials/stand_in/stand_in_call.h"

#include "core/credentials/credential_gate.h"
#include "core/secrets/project_secrets.h"
#include "core/settings/keys.h"

namespace cordon {

Result<std::shared_ptr<const MaskSet>> StandInRun::secrets() const
{
    const QuestionContext &context = gate.context();
    const auto mayRead = [this](const QString &real) { return files.judge(real).access >= Access::Read; };
    const auto opened = ProjectSecrets::open(
        context.host, {workspaceRoots(files), entryTexts(context.settings.sandbox.passEnv), mayRead});
    if (!opened)
        return opened.error();
    return (*opened)->current();
}

void StandInCall::hint(const QString &target, const Message &summary, const Message &cause, const Message &advice) const
{
    run.gate.note(
        {.kind = ViolationKind::Credential, .target = target, .summary = summary, .rule = cause, .advice = advice});
}

} // namespace cordon
