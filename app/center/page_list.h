#pragma once

#include "core/base/message.h"

#include <QList>

namespace cordon::center {

class AppState;
class Page;

struct PageEntry {
    QString name; ///< For `--page`; also the name of its icon.
    Message title;
    Page *(*create)(AppState &state) = nullptr;
};

/// In the sidebar's order.
[[nodiscard]] const QList<PageEntry> &pageList();
/// -1 if there is no such page.
[[nodiscard]] int pageIndex(const QString &name);

} // namespace cordon::center
