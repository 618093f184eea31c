#include "core/settings/judge_key.h"

namespace cordon {

QString judgeKeyVariable(const JudgeSettings &settings)
{
    // A provider's usual variable goes to that provider only, never to a server that the settings name.
    if (!settings.apiKeyEnv.isEmpty() || !settings.baseUrl.isEmpty() || settings.model.isEmpty())
        return settings.apiKeyEnv;
    return settings.provider == JudgeProvider::Anthropic ? "ANTHROPIC_API_KEY" : "OPENAI_API_KEY";
}

} // namespace cordon
