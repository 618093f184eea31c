#include "platform/platform.h"

namespace cordon {
namespace {

class UnsupportedBackend : public Backend {
public:
    [[nodiscard]] QString name() const override { return "none"; }

    [[nodiscard]] Result<QStringList> programs(const Host &, const SandboxSettings &, const QString &) const override
    {
        return noSandbox();
    }

    Result<> probe(const Host &, const SandboxSettings &, const QString &) const override { return noSandbox(); }
    Result<std::unique_ptr<Job>> start(const Launch &, const Confinement &) const override { return noSandbox(); }

private:
    static Error noSandbox() { return {msg("Backend", "Cordon has no sandbox for this operating system.")}; }
};

} // namespace

const Backend &platformBackend()
{
    static const UnsupportedBackend backend;
    return backend;
}

} // namespace cordon
