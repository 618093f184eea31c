#include "app/center/editing/setting_row.h"

#include "app/center/editing/offer.h"
#include "app/center/editing/wording.h"
#include "ui_setting_row.h"

namespace cordon::center {

SettingRow::SettingRow(SettingsSession &session, const SettingKey &key, QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::SettingRow>()), m_session(session), m_key(key),
      m_control(SettingControl::create(session, key, this))
{
    m_ui->setupUi(this);
    setObjectName(key.name);
    if (key.type() == KeyType::Bool || key.type() == KeyType::Integer)
        m_ui->side->insertWidget(0, m_control);
    else
        m_ui->column->insertWidget(1, m_control);
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    m_ui->title->setFont(bold);
    QFont small = codeFont();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    m_ui->key->setFont(small);
    m_ui->key->setMinimumWidth(1);
    QFont badge = font();
    badge.setPointSizeF(badge.pointSizeF() * 0.85);
    m_ui->origin->setFont(badge);
    m_ui->origin->setContentsMargins(8, 1, 8, 1);
    m_ui->key->setText(key.name);
    m_ui->reset->setIcon(themedIcon("undo"));
    QSizePolicy keepsPlace = m_ui->reset->sizePolicy();
    keepsPlace.setRetainSizeWhenHidden(true);
    m_ui->reset->setSizePolicy(keepsPlace);

    connect(m_ui->reset, &QToolButton::clicked, this, [this] {
        m_control->dropInput();
        m_ui->problem->clear();
        if (const Result<> reset = m_session.apply({SettingsEdit::reset(m_key.name)}); !reset)
            m_ui->problem->showError(reset.error());
        m_control->setFocus();
    });
    connect(m_control, &SettingControl::touched, this,
            [this](const QString &problem) { m_ui->problem->showMessage(Tone::Danger, problem); });
    connect(&session, &SettingsSession::changed, this, [this] {
        if (isVisible())
            refresh();
    });
}

SettingRow::~SettingRow() = default;

void SettingRow::showEvent(QShowEvent *)
{
    refresh();
}

void SettingRow::refresh()
{
    const SettingView view = m_session.view().of(m_key);
    m_ui->title->setText(m_key.title.text());
    m_ui->help->setText(m_key.help.text());
    m_ui->reset->setToolTip(tr("Take this setting out of the file"));
    m_ui->reset->setAccessibleName(tr("Reset “%1”").arg(m_key.title.text()));
    m_ui->reset->setVisible(view.isWritten && !m_key.isList());
    m_control->display(view);
    showOrigin(view);
    showNote(view);
}

void SettingRow::showOrigin(const SettingView &view)
{
    m_ui->origin->setToolTip(view.origin.file.isEmpty() ? QString() : plainToolTip(view.origin.file));
    if (view.lock == SettingView::Lock::Managed)
        m_ui->origin->setState(Tone::Warning, tr("Locked by your administrator"));
    else if (view.lock == SettingView::Lock::ManagedOnly)
        m_ui->origin->setState(Tone::Neutral, tr("Only for administrators"));
    else if (view.lock == SettingView::Lock::NotForProjects)
        m_ui->origin->setState(Tone::Neutral, tr("Not for projects"));
    else if (m_key.isList() && !m_key.intersects()) // Each entry names its own origin.
        m_ui->origin->setState(Tone::Neutral,
                               view.entries.isEmpty() ? tr("Empty") : tr("Entries: %1").arg(view.entries.size()));
    else
        m_ui->origin->setState(view.origin.layer == Layer::Default ? Tone::Neutral : Tone::Info,
                               layerTitle(view.origin.layer));
}

void SettingRow::showNote(const SettingView &view)
{
    QStringList lines;
    const bool addsUp = m_key.isList() && !m_key.intersects();
    if (!addsUp && view.inForce != view.value && view.origin.layer != Layer::Default &&
        view.origin != m_session.draft().origin()) {
        lines << tr("In this workspace, %1 sets it to: %2")
                     .arg(shortPath(view.origin.file, m_session.state()), valueTitle(m_key, view.inForce));
    }
    lines << warningLines(view.warnings, m_session.state());
    QList<Offer> offers;
    if (std::ranges::count(view.warnings, SettingsWarning::Kind::Withheld, &SettingsWarning::kind) > 0)
        offers << Offer{tr("Review trust"), [this] { emit trustRequested(); }};
    showWithOffers(*m_ui->note, view.warnings.isEmpty() ? Tone::Info : Tone::Warning, lines.join(u'\n'), offers);
}

} // namespace cordon::center
