#include "app/center/editing/settings_page.h"

#include "app/center/app_state.h"
#include "app/center/editing/json_view.h"
#include "app/center/editing/offer.h"
#include "app/center/editing/setting_row.h"
#include "app/center/editing/settings_form.h"
#include "app/center/editing/wording.h"
#include "core/base/paths.h"
#include "core/editing/last_good.h"
#include "ui_settings_page.h"

namespace cordon::center {
namespace {

constexpr int panelWidthInLines = 20;

} // namespace

SettingsPage::SettingsPage(AppState &state) : Page(state), m_ui(std::make_unique<Ui::SettingsPage>()), m_session(state)
{
    m_ui->setupUi(this);
    m_json = new JsonView(m_session, this); // Now, so that Tab reaches it before the panel.
    connect(m_ui->save, &QPushButton::clicked, this, &SettingsPage::save);
    connect(m_ui->discard, &QPushButton::clicked, this, &SettingsPage::discardEdits);
    connect(m_ui->scope, &QComboBox::activated, this, [this] { openFile(m_ui->scope->currentData().toString()); });
    connect(&m_session, &SettingsSession::changed, this, &SettingsPage::showDraft);
}

// The editors refer to the session, which QWidget's destructor would outlast.
SettingsPage::~SettingsPage()
{
    m_session.disconnect();
    for (SettingControl *control : findChildren<SettingControl *>())
        control->disconnect();
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
}

SettingsForm *SettingsPage::addForm(const Message &title)
{
    auto *form = new SettingsForm(m_session, this);
    addTab(form, title);
    return form;
}

void SettingsPage::addTab(QWidget *tab, const Message &title)
{
    m_ui->tabs->addTab(tab, {});
    m_titles << title;
}

void SettingsPage::finishLayout(QWidget *panel, const Message &panelTitle)
{
    addTab(m_json, Message::verbatim("JSON"));
    m_panel = panel;
    m_panelTitle = panelTitle;
    if (panel) {
        panel->setMaximumWidth(panelWidthInLines * fontMetrics().height());
        m_ui->body->addWidget(panel);
    }
    for (const SettingRow *row : findChildren<SettingRow *>()) {
        connect(row, &SettingRow::trustRequested, this, [this] { emit navigate("trust"); });
        connect(&row->control(), &SettingControl::touched, this, &SettingsPage::showButtons);
    }
}

void SettingsPage::reveal(const QString &subject)
{
    const SettingKey *key = findSettingKey(subject);
    if (const auto *row = key ? findChild<SettingRow *>(key->name) : nullptr) {
        bringIntoView(&row->control());
    } else if (m_ui->scope->findData(subject) < 0) {
        if (m_ui->tabs->indexOf(m_panel) >= 0)
            m_ui->tabs->setCurrentWidget(m_panel);
        revealOther(subject);
    } else if (openFile(subject)) {
        m_ui->tabs->setCurrentWidget(m_json);
        m_json->goToError();
    }
}

bool SettingsPage::hasUnsavedEdits() const
{
    return m_session.draft().isModified() ||
           std::ranges::any_of(findChildren<SettingControl *>(), &SettingControl::hasInput);
}

bool SettingsPage::save()
{
    for (SettingControl *control : findChildren<SettingControl *>()) {
        if (control->hasInput() && !control->commitInput()) {
            bringIntoView(control);
            return false;
        }
    }
    if (!hasUnsavedEdits())
        return true;
    const Result<bool> saved = m_session.save(this);
    if (!m_session.draft().content())
        m_json->goToError();
    else if (!saved && !m_session.draft().hasConflict())
        m_ui->message->showError(saved.error());
    return saved.valueOr(false);
}

void SettingsPage::discardEdits()
{
    m_session.discard();
}

void SettingsPage::refresh()
{
    m_session.followFiles();
    fillScopes();
}

void SettingsPage::retranslate()
{
    m_ui->retranslateUi(this);
    for (int tab = 0; tab < m_titles.size(); ++tab)
        m_ui->tabs->setTabText(tab, m_titles[tab].text());
}

// Where the forms would have too little room beside the panel, it becomes the last tab.
void SettingsPage::resizeEvent(QResizeEvent *)
{
    const bool isNarrow = width() < 52 * fontMetrics().height();
    if (!m_panel || isNarrow == (m_ui->tabs->indexOf(m_panel) >= 0))
        return;
    if (isNarrow) {
        m_panel->setMaximumWidth(QWIDGETSIZE_MAX);
        addTab(m_panel, m_panelTitle);
        retranslate();
    } else {
        m_ui->tabs->removeTab(m_ui->tabs->indexOf(m_panel));
        m_titles.removeLast();
        m_panel->setMaximumWidth(panelWidthInLines * fontMetrics().height());
        m_ui->body->addWidget(m_panel);
        m_panel->show();
    }
}

bool SettingsPage::openFile(const QString &file)
{
    const bool isOpen = file == m_session.draft().origin().file;
    const bool mayOpen = isOpen || confirmLeaving();
    if (mayOpen && !isOpen)
        m_session.open(file);
    fillScopes();
    return mayOpen;
}

void SettingsPage::fillScopes()
{
    const QString &current = m_session.draft().origin().file;
    const QString own = state().host().userSettingsFile();
    m_ui->scope->clear();
    m_ui->scope->addItem(tr("Your settings, for all workspaces"), own);
    const QStringList files = projectSettingsFiles(state().workspace());
    for (auto file = files.rbegin(); file != files.rend(); ++file) {
        const bool isCordons = fileNameOf(parentOf(*file)) == u".cordon";
        const bool isToolsOwn = otherToolFolders(state().host()).contains(parentOf(*file));
        if (isCordons || *file == current || (pathExists(*file) && !isToolsOwn))
            m_ui->scope->insertItem(isCordons ? 1 : m_ui->scope->count(),
                                    tr("This project: %1").arg(shortPath(*file, state())), *file);
    }
    m_ui->scope->setCurrentIndex(m_ui->scope->findData(current));
    m_ui->scope->setToolTip(plainToolTip(current));
}

void SettingsPage::showDraft()
{
    // A form cannot show a text that does not load, and must not pretend that the defaults apply.
    const bool loads = bool(m_session.draft().content());
    if (!loads)
        m_ui->tabs->setCurrentWidget(m_json);
    for (int tab = 0; tab < m_ui->tabs->indexOf(m_json); ++tab)
        m_ui->tabs->setTabEnabled(tab, loads);
    showButtons();
    showMessage();
}

void SettingsPage::showMessage()
{
    const SettingsDraft &draft = m_session.draft();
    const QString broken = draft.otherError() ? draft.otherError()->file : QString();
    const bool isOwnBroken = !draft.content() && !draft.isModified() && draft.origin().layer == Layer::User;
    if (draft.hasConflict()) {
        QList<Offer> offers{{tr("Discard mine and reload"), [this] { discardEdits(); }}};
        if (draft.canKeepText())
            offers << Offer{tr("Keep my text"), [this] { m_session.keepText(); }};
        showWithOffers(*m_ui->message, Tone::Warning,
                       tr("Another program changed this file while you were editing it."), offers);
    } else if (broken != draft.origin().file && projectSettingsFiles(state().workspace()).contains(broken)) {
        showWithOffers(*m_ui->message, Tone::Warning,
                       tr("Project settings are left out here until %1 loads.").arg(shortPath(broken, state())),
                       {{tr("Repair it"), [this, broken] { reveal(broken); }}});
    } else if (const auto lastGood = isOwnBroken ? lastGoodSettings(state().host()) : std::nullopt) {
        showWithOffers(*m_ui->message, Tone::Info, tr("Cordon has kept the last version of this file that loaded."),
                       {{tr("Restore it"), [this, text = *lastGood] { m_session.setText(text); }}});
    } else if (m_session.view().withdrawsTrust()) {
        m_ui->message->showMessage(Tone::Info, tr("This changes a protected setting. After saving, approve the "
                                                  "workspace again on the Trust page."));
    } else {
        m_ui->message->clear();
    }
}

void SettingsPage::showButtons()
{
    const bool isUnsaved = hasUnsavedEdits();
    m_ui->unsaved->setState(Tone::Warning, isUnsaved ? tr("Not saved") : QString());
    m_ui->discard->setEnabled(isUnsaved);
    m_ui->save->setEnabled(isUnsaved && m_session.draft().content() && !m_session.draft().hasConflict());
}

void SettingsPage::bringIntoView(QWidget *control)
{
    for (SettingsForm *form : findChildren<SettingsForm *>()) {
        if (!form->isAncestorOf(control) || !form->isEnabled())
            continue;
        m_ui->tabs->setCurrentWidget(form);
        control->setFocus();
        // Once the form has been laid out.
        QTimer::singleShot(0, form, [form, control] { form->ensureWidgetVisible(control->parentWidget()); });
    }
}

} // namespace cordon::center
