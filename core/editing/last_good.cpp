#include "core/editing/last_good.h"

#include "core/base/files.h"
#include "core/settings/settings_file.h"

namespace cordon {
namespace {

QString lastGoodFile(const Host &host)
{
    return host.dataFolder + "/settings-last-good.json";
}

std::optional<QByteArray> contentIfReadable(const QString &file)
{
    return readFileIfPresent(file, 16 << 20).valueOr(std::nullopt);
}

} // namespace

void keepLastGoodSettings(const Host &host)
{
    const std::optional<QByteArray> now = contentIfReadable(host.userSettingsFile());
    if (now && now != contentIfReadable(lastGoodFile(host)) &&
        SettingsFile::parse(*now, {Layer::User, host.userSettingsFile()}))
        std::ignore = saveFile(lastGoodFile(host), *now);
}

std::optional<QString> lastGoodSettings(const Host &host)
{
    const std::optional<QByteArray> bytes = contentIfReadable(lastGoodFile(host));
    return bytes ? std::optional(QString::fromUtf8(*bytes)) : std::nullopt;
}

} // namespace cordon
