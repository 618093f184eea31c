#include "app/center/main_window.h"

#include "app/center/app_state.h"
#include "app/center/page.h"
#include "app/center/page_list.h"
#include "ui_main_window.h"

#include <QCloseEvent>

namespace cordon::center {

MainWindow::MainWindow(AppState &state) : m_state(state), m_ui(std::make_unique<Ui::MainWindow>())
{
    m_ui->setupUi(this);
    for (const PageEntry &entry : pageList())
        new QListWidgetItem(themedIcon(entry.name), {}, m_ui->sidebar);
    m_pages.resize(pageList().size());
    connect(m_ui->sidebar, &QListWidget::currentRowChanged, this,
            [this](int row) { openPage(pageList().value(row).name); });
    connect(&state, &AppState::changed, this, &MainWindow::showState);
    retranslate();
}

MainWindow::~MainWindow() = default;

bool MainWindow::openPage(const QString &name, const QString &subject)
{
    const int index = pageIndex(name);
    if (index < 0 || !pageList()[index].create || (index != m_current && !confirmLeaving()))
        return false;
    Page *&page = m_pages[index];
    if (!page) {
        page = pageList()[index].create(m_state);
        connect(page, &Page::navigate, this, &MainWindow::openPage);
        m_ui->pages->addWidget(page);
    }
    m_current = index;
    m_ui->sidebar->setCurrentRow(index);
    m_ui->pages->setCurrentWidget(page);
    m_ui->title->setText(pageList()[index].title.text());
    if (!subject.isEmpty())
        page->reveal(subject);
    return true;
}

Page *MainWindow::currentPage() const
{
    return m_pages.value(m_current);
}

bool MainWindow::confirmLeaving()
{
    return !currentPage() || currentPage()->confirmLeaving();
}

void MainWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QWidget::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(confirmLeaving());
}

void MainWindow::retranslate()
{
    m_ui->retranslateUi(this);
    for (int row = 0; row < pageList().size(); ++row)
        m_ui->sidebar->item(row)->setText(pageList()[row].title.text());
    m_ui->title->setText(pageList().value(m_current).title.text());
    showState();
}

void MainWindow::showState()
{
    if (m_state.error())
        m_ui->problem->showError(*m_state.error());
    else
        m_ui->problem->clear();
}

} // namespace cordon::center
