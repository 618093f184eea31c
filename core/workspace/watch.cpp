#include "core/workspace/watch.h"

#include "core/base/paths.h"
#include "core/settings/settings_file.h"
#include "core/trust/catalogue.h"
#include "core/workspace/context.h"

#include <QFile>

namespace cordon {

ProtectedWatch::ProtectedWatch(const Context &context, Command command)
    : m_host(context.host), m_workspace(context.workspace), m_before(context.trust.scan)
{
    const auto isDeepLink = [](const TrustItem &item) {
        return item.form == TrustItem::Form::Link && item.path.count('/') > 1;
    };
    if (command == Command::Sandboxed && (!m_before || std::ranges::none_of(m_before->items, isDeepLink)))
        m_extent = ScanExtent::Surface;
    if (!m_before || (m_extent == ScanExtent::Surface && !m_before->folders.isEmpty()))
        m_before = std::make_shared<const Inventory>(scanProtected(m_host, m_workspace, {}, m_extent));
}

QList<TrustChange> ProtectedWatch::changes() const
{
    const Inventory now = scanProtected(m_host, m_workspace, {}, m_extent);
    QList<TrustChange> found = compareItems(m_before->items, now.items);
    for (const QByteArray &folder : now.folders) {
        const auto liesInFolder = [&](const TrustChange &change) {
            return change.item().path == folder || change.item().path.startsWith(QByteArray(folder + '/'));
        };
        if (!m_before->folders.contains(folder) && std::ranges::none_of(found, liesInFolder))
            found << TrustChange{std::nullopt, TrustItem{folder, {}, protectedCatalogue().folders.value(folder)}};
    }
    return found;
}

} // namespace cordon
