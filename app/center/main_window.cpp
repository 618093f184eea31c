#include "app/center/main_window.h"

#include "app/center/app_state.h"
#include "app/center/options_menu.h"
#include "app/center/page.h"
#include "app/center/page_list.h"
#include "core/approval/queue.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/session/workspace.h"
#include "ui_main_window.h"

#include <QCloseEvent>
#include <QDesktopServices>
#include <QScreen>
#include <QShortcut>
#include <QUrl>

namespace cordon::center {

MainWindow::MainWindow(AppState &state) : m_state(state), m_ui(std::make_unique<Ui::MainWindow>())
{
    m_ui->setupUi(this);
    m_ui->side->setBackgroundRole(QPalette::Base);
    m_ui->divider->setForegroundRole(QPalette::Mid);
    m_ui->logo->setIcon(themedIcon("cordon"), 26);
    m_ui->browse->setIcon(themedIcon("add"));
    m_ui->options->setIcon(themedIcon("options"));
    auto *options = new OptionsMenu(state, this);
    m_ui->options->setMenu(options);
    m_pages.resize(pageList().size());
    resize(state.preferences().windowSize.boundedTo(roomOnScreen(this)));

    connect(options, &OptionsMenu::quitRequested, this, &MainWindow::quitRequested);
    connect(m_ui->sidebar, &QListWidget::currentRowChanged, this, [this](int row) {
        // Queued, because the list selects the row only after this signal.
        if (row != m_current && !openPage(pageList().value(row).name))
            QTimer::singleShot(0, this, [this] { m_ui->sidebar->setCurrentRow(m_current); });
    });
    connect(m_ui->workspace, &WorkspaceChooser::chosen, this, &MainWindow::openWorkspace);
    connect(m_ui->browse, &QToolButton::clicked, m_ui->workspace, &WorkspaceChooser::browse);
    connect(&state, &AppState::preferencesChanged, this, &MainWindow::showState);
    new QShortcut(Qt::Key_F1, this, options, &OptionsMenu::showKeys);
    connect(&state, &AppState::workspaceWanted, m_ui->workspace, &WorkspaceChooser::browse);
    connect(&state, &AppState::workspaceChanged, this, &MainWindow::showWorkspace);
    connect(&state, &AppState::changed, this, &MainWindow::showState);
    connect(&state, &AppState::troubleChanged, this, &MainWindow::showState);
    connect(&state.approvals(), &ApprovalQueue::changed, this, &MainWindow::showState);
    addShortcuts();
    retranslate();
    m_ui->sidebar->setFocus();
}

MainWindow::~MainWindow()
{
    hide();
    qDeleteAll(m_pages);
}

bool MainWindow::openPage(const QString &name, const QString &subject)
{
    const int index = pageIndex(name);
    if (index < 0 || (index != m_current && !confirmLeaving()))
        return false;
    Page *&page = m_pages[index];
    if (!page) {
        page = pageList()[index].create(m_state);
        connect(page, &Page::navigate, this, &MainWindow::openPage);
    }
    m_current = index;
    m_ui->sidebar->setCurrentRow(index);
    m_ui->pages->showPage(page);
    m_ui->title->setText(pageList()[index].title.text());
    if (!subject.isEmpty())
        page->reveal(subject);
    return true;
}

Page *MainWindow::currentPage() const
{
    return m_pages.value(m_current);
}

void MainWindow::openWorkspace(const QString &folder)
{
    const Result<QString> workspace = findWorkspace(m_state.host(), m_state.host().home, folder);
    if (!workspace) {
        m_state.changePreferences([&](Preferences &preferences) { preferences.recentWorkspaces.removeAll(folder); });
        showWorkspace();
        m_ui->problem->showError(workspace.error());
        m_ui->problem->addButton(tr("Dismiss"), [this] { showState(); });
    } else if (*workspace == m_state.workspace() || confirmLeaving()) {
        m_state.changePreferences([&](Preferences &preferences) { preferences.noteWorkspace(*workspace); });
        m_state.setWorkspace(*workspace);
    }
}

void MainWindow::present()
{
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
}

bool MainWindow::confirmLeaving()
{
    return !currentPage() || currentPage()->confirmLeaving();
}

void MainWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    else if (event->type() == QEvent::ActivationChange && isActiveWindow())
        m_state.checkForChanges(); // Protected content deep in the workspace is not watched.
    QWidget::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    const auto agrees = [](Page *page) { return !page || page->confirmClosing(); };
    event->setAccepted(confirmLeaving() && std::ranges::all_of(m_pages, agrees));
    if (!event->isAccepted())
        return;
    m_state.changePreferences([this](Preferences &preferences) { preferences.windowSize = normalGeometry().size(); });
    emit closed();
}

void MainWindow::addShortcuts()
{
    for (int index = 0; index < std::min<qsizetype>(pageList().size(), 10); ++index) {
        const auto digit = static_cast<Qt::Key>(Qt::Key_0 + (index + 1) % 10);
        new QShortcut(QKeySequence(Qt::ALT | digit), this, this, [this, index] {
            if (openPage(pageList()[index].name))
                focusPage();
        });
    }
    new QShortcut(Qt::Key_F6, this, this,
                  [this] { m_ui->sidebar->hasFocus() ? focusPage() : m_ui->sidebar->setFocus(); });
    new QShortcut(QKeySequence::Open, this, m_ui->workspace, &WorkspaceChooser::browse);
    new QShortcut(QKeySequence(Qt::CTRL | Qt::Key_W), this, this, &QWidget::close);
    new QShortcut(QKeySequence(Qt::CTRL | Qt::Key_Q), this, this, &MainWindow::quitRequested);
    new QShortcut(QKeySequence(Qt::Key_F5), this, &m_state, &AppState::reload);
}

void MainWindow::focusPage()
{
    const Page *page = currentPage();
    if (page->focusProxy())
        return page->focusProxy()->setFocus(Qt::ShortcutFocusReason);
    for (QWidget *next = nextInFocusChain(); next != this; next = next->nextInFocusChain()) {
        if (page->isAncestorOf(next) && next->isVisible() && next->isEnabled() && (next->focusPolicy() & Qt::TabFocus))
            return next->setFocus(Qt::ShortcutFocusReason);
    }
}

// Beside a page that is narrow for its font, the sidebar shows only icons.
void MainWindow::resizeEvent(QResizeEvent *)
{
    const bool isCompact = width() < 54 * fontMetrics().height();
    m_ui->sidebar->setCompact(isCompact);
    m_ui->name->setVisible(!isCompact);
    m_ui->workspaceLabel->setVisible(!isCompact);
    m_ui->options->setText(isCompact ? QString() : m_ui->options->accessibleName());
}

void MainWindow::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->sidebar->retranslate();
    resizeEvent(nullptr);
    m_ui->title->setText(pageList().value(m_current).title.text());
    showWorkspace();
    showState();
}

void MainWindow::showWorkspace()
{
    const QString &workspace = m_state.workspace();
    m_ui->workspace->setWorkspaces(workspace, m_state.preferences().recentWorkspaces, m_state.host().home);
    setWindowTitle(workspace.isEmpty() ? "Cordon" : visible(fileNameOf(workspace)) + " — Cordon");
}

void MainWindow::showState()
{
    const qsizetype requests = m_state.approvals().waiting().size() + m_state.preferences().missed.size();
    m_ui->sidebar->setMark("approvals", requests > 0 ? QString::number(requests) : QString());
    const Context *context = m_state.context();
    const TrustState trust = context ? context->trust.state : TrustState::None;
    m_ui->sidebar->setMark("trust", trust == TrustState::Changed || trust == TrustState::Untrusted ? "!" : "");
    m_ui->danger->setState(Tone::Danger, context && !context->settings.sandbox.enabled ? tr("No sandbox") : QString());

    if (const Error *error = m_state.error()) {
        m_ui->problem->showMessage(Tone::Danger, tr("No command runs until this is fixed. %1").arg(error->text()));
        if (error->file == m_state.host().userSettingsFile())
            m_ui->problem->addButton(tr("Repair it"), [this, file = error->file] { openPage("sandbox", file); });
        // A repository chooses what its link points to, and the desktop might run that.
        if (realPath(error->file).endsWith(".json")) {
            m_ui->problem->addButton(tr("Open the file"),
                                     [file = error->file] { QDesktopServices::openUrl(QUrl::fromLocalFile(file)); });
        }
    } else if (m_state.trouble()) {
        m_ui->problem->showMessage(Tone::Warning, m_state.trouble()->text());
    } else {
        m_ui->problem->clear();
    }
}

} // namespace cordon::center
