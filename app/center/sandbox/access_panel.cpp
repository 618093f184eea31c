#include "app/center/sandbox/access_panel.h"

#include "app/center/editing/settings_session.h"
#include "app/center/editing/wording.h"
#include "platform/platform.h"
#include "ui_access_panel.h"

namespace cordon::center {
namespace {

QString headlineOf(const AccessFinding &finding)
{
    const bool isYes = finding.answer == AccessFinding::Answer::Yes;
    switch (finding.action) {
    case AccessFinding::Action::Read:
        return isYes ? AccessPanel::tr("A command can read it.") : AccessPanel::tr("A command cannot read it.");
    case AccessFinding::Action::Write:
        return isYes ? AccessPanel::tr("A command can write it.") : AccessPanel::tr("A command cannot write it.");
    case AccessFinding::Action::Reach:
        break;
    }
    if (finding.answer == AccessFinding::Answer::Asks)
        return AccessPanel::tr("You are asked first.");
    return isYes ? AccessPanel::tr("A command can reach it.") : AccessPanel::tr("A command cannot reach it.");
}

} // namespace

AccessPanel::AccessPanel(const SettingsSession &session, QWidget *parent)
    : QFrame(parent), m_ui(std::make_unique<Ui::AccessPanel>()), m_session(session)
{
    m_ui->setupUi(this);
    m_ui->results->setAutoFillBackground(false);
    m_ui->scroll->viewport()->setAutoFillBackground(false);
    m_ui->resolved->setMinimumWidth(1);
    connect(m_ui->subject, &QLineEdit::textChanged, this, &AccessPanel::check);
    connect(&session, &SettingsSession::changed, this, &AccessPanel::check);
}

AccessPanel::~AccessPanel() = default;

void AccessPanel::ask(const QString &subject)
{
    m_ui->subject->setText(subject);
    m_ui->subject->setFocus();
}

void AccessPanel::check()
{
    m_ui->retranslateUi(this);
    m_checking.cancel();
    const QString subject = m_ui->subject->text().trimmed();
    m_ui->hint->setVisible(subject.isEmpty());
    if (subject.isEmpty())
        return showReport(AccessReport());
    const Result<Context> context = m_session.context();
    if (!context)
        return showReport(Error{msg("AccessPanel", "No command runs while a settings file does not load.")});
    m_checking.start([context = *context, subject] { return checkAccess(context, platformBackend(), subject); },
                     [this](const Result<AccessReport> &report) { showReport(report); });
}

void AccessPanel::showReport(const Result<AccessReport> &report)
{
    const auto [subject, findings] = report.valueOr({});
    m_ui->resolved->setText(shortPath(subject, m_session.state()));
    m_ui->resolved->setVisible(!subject.isEmpty());
    const std::array bars{m_ui->first, m_ui->second};
    for (size_t place = 0; place < bars.size(); ++place) {
        if (std::cmp_greater_equal(place, findings.size())) {
            bars.at(place)->clear();
            continue;
        }
        const AccessFinding &finding = findings[static_cast<qsizetype>(place)];
        constexpr std::array tones{Tone::Good, Tone::Warning, Tone::Danger};
        const bool isConfined = m_session.view().merged().settings.sandbox.enabled;
        bars.at(place)->showMessage(isConfined ? tones.at(static_cast<size_t>(finding.answer)) : Tone::Warning,
                                    (headlineOf(finding) + u'\n' + finding.reason.text()).trimmed());
    }
    if (!report)
        m_ui->first->showMessage(Tone::Warning, report.error().text());
}

} // namespace cordon::center
