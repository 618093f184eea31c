#pragma once

#include "app/center/editing/settings_page.h"
#include "app/center/widgets/async_task.h"
#include "core/doctor/survey.h"

namespace cordon::center {

class EmptyState;
class MessageBar;
namespace Ui {
class FoundView;
class PathView;
} // namespace Ui

class ToolchainsPage : public SettingsPage {
    Q_OBJECT

public:
    explicit ToolchainsPage(AppState &state);
    ~ToolchainsPage() override;

protected:
    void retranslate() override;

private:
    void survey();
    void showSurvey(const Result<ToolchainSurvey> &survey);
    void showToolchains(QList<Toolchain> toolchains);
    void showPath(const ToolchainSurvey &survey);
    void markExtraPaths(const QList<ExtraPath> &paths);

    std::unique_ptr<Ui::FoundView> m_found;
    std::unique_ptr<Ui::PathView> m_path;
    MessageBar *m_dropped = nullptr;
    QList<EmptyState *> m_emptyStates;
    AsyncTask m_surveying;
};

} // namespace cordon::center
