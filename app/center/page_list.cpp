#include "app/center/page_list.h"

#include "app/center/page.h"
#include "app/center/presets/presets_page.h"

namespace cordon::center {
namespace {

template <typename T>
Page *createPage(AppState &state)
{
    return new T(state);
}

} // namespace

const QList<PageEntry> &pageList()
{
    static const QList<PageEntry> pages{
        {"overview", msg("Pages", "Overview")},

        {"presets", msg("Pages", "Presets"), createPage<PresetsPage>},
        {"sandbox", msg("Pages", "Sandbox")},
        {"toolchains", msg("Pages", "Toolchains")},
        {"commands", msg("Pages", "Commands")},
        {"trust", msg("Pages", "Trust")},

        {"approvals", msg("Pages", "Approvals")},
        {"audit", msg("Pages", "Audit log")},
        {"run", msg("Pages", "Run")},
        {"doctor", msg("Pages", "Doctor")},
    };
    return pages;
}

int pageIndex(const QString &name)
{
    const auto found = std::ranges::find(pageList(), name, &PageEntry::name);
    return found == pageList().end() ? -1 : static_cast<int>(found - pageList().begin());
}

} // namespace cordon::center
