#include "app/center/sessions/sessions_page.h"

#include "app/center/app_state.h"
#include "app/center/sessions/session_delegate.h"
#include "app/center/sessions/session_model.h"
#include "app/center/sessions/session_view.h"
#include "app/center/widgets/empty_state.h"
#include "ui_sessions_page.h"

#include <array>

namespace cordon::center {

SessionsPage::SessionsPage(AppState &state)
    : Page(state), m_ui(std::make_unique<Ui::SessionsPage>()), m_model(new SessionModel(state.host(), this))
{
    m_ui->setupUi(this);
    m_ui->stack->showPage(m_ui->listed);
    QListView *list = m_ui->sessions;
    list->setModel(m_model);
    list->setItemDelegate(new SessionDelegate(list));
    list->viewport()->setAttribute(Qt::WA_Hover);
    m_empty = EmptyState::over(list);
    setFocusProxy(list);

    for (const auto signal : {&QListView::clicked, &QListView::activated}) {
        connect(list, signal, this,
                [this](const QModelIndex &index) { reveal(subjectFor(m_model->headAt(index.row()).id)); });
    }
    connect(list->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex &index) {
        if (index.isValid())
            m_current = m_model->headAt(index.row()).id;
    });
    for (QComboBox *box : {m_ui->period, m_ui->scope})
        connect(box, &QComboBox::activated, this, &SessionsPage::applyFilter);
    connect(m_empty, &EmptyState::actionTriggered, this, [this] {
        m_ui->period->setCurrentIndex(0);
        m_ui->scope->setCurrentIndex(0);
        applyFilter();
    });
    connect(m_model, &SessionModel::loaded, this, &SessionsPage::showList);
    connect(&m_live, &QTimer::timeout, this, &SessionsPage::catchUp);
    m_live.start(1000);
}

SessionsPage::~SessionsPage() = default;

QString SessionsPage::subjectFor(const QString &session, const QString &run)
{
    return run + u' ' + session;
}

void SessionsPage::reveal(const QString &subject)
{
    if (!m_view) {
        m_view = new SessionView(state().host(), this);
        m_view->retranslate();
        connect(m_view, &SessionView::recordWanted, this, [this](const QString &run) { emit navigate("audit", run); });
        connect(m_view, &SessionView::closed, this, [this] {
            m_ui->stack->showPage(m_ui->listed);
            setFocusProxy(m_ui->sessions);
            setFocus();
            catchUp();
        });
    }
    m_view->open(subject.section(u' ', 1), subject.section(u' ', 0, 0));
    m_ui->stack->showPage(m_view);
    setFocusProxy(m_view);
    setFocus();
}

void SessionsPage::refresh()
{
    applyFilter();
    catchUp();
}

void SessionsPage::retranslate()
{
    m_ui->retranslateUi(this);
    m_model->retranslate();
    if (m_view)
        m_view->retranslate();
}

void SessionsPage::catchUp()
{
    if (m_view && m_view->isVisible())
        m_view->catchUp();
    else if (isVisible())
        m_model->catchUp();
}

void SessionsPage::applyFilter()
{
    // The start times are in the order of the entries in the form's period box.
    const QDate today = QDate::currentDate();
    const std::array starts{QDateTime::fromMSecsSinceEpoch(0), today.startOfDay(), today.addDays(-6).startOfDay()};
    m_model->setFilter(m_ui->scope->currentIndex() > 0 ? state().workspace() : QString(),
                       starts.at(static_cast<size_t>(m_ui->period->currentIndex())).toMSecsSinceEpoch());
}

void SessionsPage::showList()
{
    m_ui->count->setText(m_model->isLoaded() ? tr("%Ln session(s)", nullptr, m_model->rowCount()) : QString());
    if (m_model->problem())
        m_empty->setContent("warning", {}, m_model->problem()->text());
    else if (!m_model->isLoaded())
        m_empty->setContent({}, {});
    else if (m_model->hasAnySession())
        m_empty->setContent("search", tr("No session matches"), {}, tr("Show all sessions"));
    else
        m_empty->setContent("sessions", tr("No session yet"),
                            tr("What a connected agent runs and changes appears here, where you can undo it."));

    int row = m_model->rowCount() - 1;
    while (row > 0 && m_model->headAt(row).id != m_current)
        --row;
    if (row != m_ui->sessions->currentIndex().row())
        m_ui->sessions->setCurrentIndex(m_model->index(row));
}

} // namespace cordon::center
