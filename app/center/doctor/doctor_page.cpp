#include "app/center/doctor/doctor_page.h"

#include "app/center/app_state.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "platform/platform.h"
#include "ui_doctor_page.h"

#include <QClipboard>

namespace cordon::center {
namespace {

CardList::Row rowForFinding(const Finding &finding)
{
    QStringList lines{finding.summary.text(), visible(finding.detail.trimmed().left(2000), Layout::KeepLines),
                      finding.fix.text()};
    lines.removeAll(QString());
    return {.tone = toneOf(finding.state),
            .title = finding.check.title.text(),
            .text = lines.join(u'\n'),
            .badge = finding.stateTitle().text(),
            .command = finding.command};
}

} // namespace

Tone toneOf(Finding::State state)
{
    constexpr std::array tones{Tone::Good, Tone::Info, Tone::Warning, Tone::Danger};
    return tones.at(static_cast<size_t>(state));
}

Tone toneOf(ProtectionVerdict::Level level)
{
    switch (level) {
    case ProtectionVerdict::Level::Protected:
        return Tone::Good;
    case ProtectionVerdict::Level::NoAgent:
        return Tone::Info;
    case ProtectionVerdict::Level::Weakened:
        return Tone::Warning;
    case ProtectionVerdict::Level::AtRisk:
        break;
    }
    return Tone::Danger;
}

DoctorPage::DoctorPage(AppState &state) : Page(state), m_ui(std::make_unique<Ui::DoctorPage>())
{
    m_ui->setupUi(this);
    m_ui->again->setIcon(themedIcon("refresh"));
    connect(m_ui->again, &QPushButton::clicked, this, &DoctorPage::refresh);
    connect(m_ui->copyReport, &QPushButton::clicked, this,
            [this] { QApplication::clipboard()->setText(QString::fromUtf8(dumpJson(m_diagnosis->toJson(), 2))); });
    connect(&state, &AppState::workspaceChanged, this, [this] { m_diagnosis.reset(); });
}

DoctorPage::~DoctorPage() = default;

void DoctorPage::retranslate()
{
    m_ui->retranslateUi(this);
}

void DoctorPage::refresh()
{
    m_checking.start([host = state().host(),
                      workspace = state().workspace()] { return diagnose(host, platformBackend(), workspace); },
                     [this](Diagnosis diagnosis) {
                         m_diagnosis = std::move(diagnosis);
                         showDiagnosis();
                     });
    showDiagnosis();
}

void DoctorPage::showDiagnosis()
{
    Findings findings = m_diagnosis ? m_diagnosis->findings : Findings();
    std::ranges::stable_sort(findings, std::greater(), &Finding::state);
    QList<CardList::Row> rows;
    for (const Finding &finding : std::as_const(findings))
        rows << rowForFinding(finding);
    m_ui->findings->setRows(rows);

    const auto open = static_cast<int>(
        std::ranges::count_if(findings, [](const Finding &finding) { return finding.state > Finding::State::Note; }));
    if (m_checking.isBusy())
        m_ui->summary->setText(tr("Trying the sandbox…"));
    else
        m_ui->summary->setText(open > 0 ? tr("%n thing(s) to fix", nullptr, open) : tr("Everything works"));
    m_ui->progress->setVisible(m_checking.isBusy());
    m_ui->copyReport->setEnabled(m_diagnosis.has_value());
}

} // namespace cordon::center
