#include "core/agents/hook/run_options.h"

#include <array>

namespace cordon::agents {

std::optional<HookRunOption> hookRunOption(QStringView name)
{
    using enum HookRunOption;
    constexpr std::array<std::pair<QStringView, HookRunOption>, 11> options{{{u"from-hook", FromHook},
                                                                             {u"approved", Approved},
                                                                             {u"answered", Answered},
                                                                             {u"here", Here},
                                                                             {u"encoded", Encoded},
                                                                             {u"tell-folder", TellFolder},
                                                                             {u"agent", Agent},
                                                                             {u"session", Session},
                                                                             {u"command", Command},
                                                                             {u"timeout", Timeout},
                                                                             {u"unsandboxed", Unsandboxed}}};
    for (const auto &[known, option] : options) {
        if (known == name)
            return option;
    }
    return std::nullopt;
}

} // namespace cordon::agents
