#include "core/toolchain/last_path.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/session/workspace.h"
#include "core/toolchain/search_path.h"

#include <QFileInfo>

#include <unistd.h>

namespace cordon {
namespace {

constexpr int lastPathVersion = 1;

QString lastPathFile(const Host &host, const QString &workspace)
{
    return host.cacheFolder + "/paths/" + workspaceKey(workspace) + ".json";
}

} // namespace

void noteLastPath(const Host &host, const QString &workspace, const QString &agent, const QString &got)
{
    const QByteArray text = dumpJson(
        {{"v", lastPathVersion}, {"agent", agent}, {"offered", hostPathEntries(host).join(u':')}, {"got", got}});
    const Result<UniqueFd> file = lockFile(lastPathFile(host, workspace), LockMode::Exclusive, 0);
    if (file && writeAll(file->get(), text))
        std::ignore = ::ftruncate(file->get(), text.size());
}

std::optional<LastPath> readLastPath(const Host &host, const QString &workspace)
{
    const QString file = lastPathFile(host, workspace);
    const QByteArray text = readFileIfPresent(file, 1 << 20).valueOr(std::nullopt).value_or(QByteArray());
    const Json json = parseJson(text).valueOr(nullptr);
    if (integerAt(json, "v") != lastPathVersion)
        return std::nullopt;
    return LastPath{stringAt(json, "agent"), stringAt(json, "offered"), stringAt(json, "got"),
                    QFileInfo(file).lastModified()};
}

} // namespace cordon
