#include "core/audit/chain.h"

#include "core/audit/reason.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/paths.h"

namespace cordon {

bool isBookkeeping(std::string_view key)
{
    return key == "prev" || key == "prevWhole" || key == "v" || key == latestTimeKey || key == sentenceKey;
}

QString chainStart()
{
    return {64, u'0'};
}

QByteArray ChainEnd::serialized() const
{
    return dumpJson({{"v", auditVersion}, {"size", size}, {"hash", hash}}).leftJustified(127) + '\n';
}

Result<std::optional<ChainEnd>> ChainEnd::read(const QString &file)
{
    const Result<std::optional<QByteArray>> content = readFileIfPresent(file, 4096);
    if (!content)
        return content.error();
    if (!*content)
        return std::nullopt;
    const Json json = parseJson(**content).valueOr(nullptr);
    if (integerAt(json, "v") > auditVersion)
        return Error{msg("Audit", "A newer version of Cordon wrote this file."), file};
    const ChainEnd end{integerAt(json, "size"), stringAt(json, "hash")};
    if (end.size <= 0 || end.hash.isEmpty())
        return std::nullopt;
    return end;
}

QString chainEndFolder(const QString &auditFolder)
{
    return auditFolder + "-ends";
}

QString chainEndFile(const QString &logFile)
{
    return chainEndFolder(parentOf(logFile)) + u'/' + fileNameOf(logFile) + ".end";
}

} // namespace cordon
