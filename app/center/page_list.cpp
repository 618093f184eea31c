#include "app/center/page_list.h"

#include "app/center/approvals/approvals_page.h"
#include "app/center/audit/audit_page.h"
#include "app/center/commands/commands_page.h"
#include "app/center/credentials/credentials_page.h"
#include "app/center/doctor/doctor_page.h"
#include "app/center/overview/overview_page.h"
#include "app/center/page.h"
#include "app/center/presets/presets_page.h"
#include "app/center/run/run_page.h"
#include "app/center/sandbox/sandbox_page.h"
#include "app/center/sessions/sessions_page.h"
#include "app/center/toolchains/toolchains_page.h"
#include "app/center/trust/trust_page.h"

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
        {"overview", msg("Pages", "Overview"), createPage<OverviewPage>},

        {"sessions", msg("Pages", "Sessions"), createPage<SessionsPage>},
        {"presets", msg("Pages", "Presets"), createPage<PresetsPage>},
        {"sandbox", msg("Pages", "Sandbox"), createPage<SandboxPage>},
        {"toolchains", msg("Pages", "Toolchains"), createPage<ToolchainsPage>},
        {"commands", msg("Pages", "Commands"), createPage<CommandsPage>},
        {"trust", msg("Pages", "Trust"), createPage<TrustPage>},
        {"credentials", msg("Pages", "Credentials"), createPage<CredentialsPage>},

        {"approvals", msg("Pages", "Approvals"), createPage<ApprovalsPage>},
        {"audit", msg("Pages", "Audit log"), createPage<AuditPage>},
        {"run", msg("Pages", "Run"), createPage<RunPage>},
        {"doctor", msg("Pages", "Doctor"), createPage<DoctorPage>},
    };
    return pages;
}

int pageIndex(const QString &name)
{
    const auto found = std::ranges::find(pageList(), name, &PageEntry::name);
    return found == pageList().end() ? -1 : static_cast<int>(found - pageList().begin());
}

} // namespace cordon::center
