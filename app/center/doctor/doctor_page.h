#pragma once

#include "app/center/page.h"
#include "app/center/widgets/async_task.h"
#include "app/center/widgets/theme.h"
#include "core/doctor/protection.h"

namespace cordon::center {

namespace Ui {
class DoctorPage;
}

[[nodiscard]] Tone toneOf(Finding::State state);
[[nodiscard]] Tone toneOf(ProtectionVerdict::Level level);

/// Every check, the worst first, with its cause and its fix.
class DoctorPage : public Page {
    Q_OBJECT

public:
    explicit DoctorPage(AppState &state);
    ~DoctorPage() override;

protected:
    void refresh() override;
    void retranslate() override;

private:
    void showDiagnosis();

    std::unique_ptr<Ui::DoctorPage> m_ui;
    std::optional<Diagnosis> m_diagnosis;
    AsyncTask m_checking;
};

} // namespace cordon::center
