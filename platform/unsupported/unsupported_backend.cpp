#include "platform/unsupported/unsupported_backend.h"

#include "platform/platform.h"

namespace cordon {
namespace {

Error noBackend()
{
    return {msg("Backend", "Cordon has no sandbox for this operating system.")};
}

} // namespace

Result<QStringList> UnsupportedBackend::programs(const Host &, const SandboxSettings &, const QString &) const
{
    return noBackend();
}

Findings UnsupportedBackend::examine(const Host &, const SandboxSettings &, const QString &) const
{
    return {{sandboxCheck(), Finding::State::Problem, "unsupported-system", noBackend().cause,
             msg("Doctor", "Run Cordon and the agent on Linux, in WSL 2 or in a virtual machine.")}};
}

Result<std::unique_ptr<Job>> UnsupportedBackend::start(const Launch &, const Confinement &) const
{
    return noBackend();
}

#ifdef CORDON_BACKEND_NONE
std::unique_ptr<Backend> createBackend(const QString &)
{
    return std::make_unique<UnsupportedBackend>();
}
#endif

} // namespace cordon
