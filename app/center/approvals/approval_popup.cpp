#include "app/center/approvals/approval_popup.h"

#include "app/center/app_state.h"
#include "app/center/desktop/all_desktops.h"
#include "app/center/preview/preview_dialog.h"
#include "app/center/widgets/cells.h"
#include "core/approval/queue.h"
#include "ui_approval_popup.h"

#include <QApplication>
#include <QButtonGroup>
#include <QKeyEvent>
#include <QPainter>
#include <QScreen>
#include <QScrollBar>
#include <QShortcut>
#include <QWindow>

namespace cordon::center {
namespace {

// A longer question gets a short heading, and its subject a row of its own.
constexpr qsizetype longestHeadline = 160;

} // namespace

ApprovalPopup::ApprovalPopup(AppState &state)
    : QWidget(nullptr, Qt::Dialog | Qt::WindowStaysOnTopHint), m_state(state),
      m_ui(std::make_unique<Ui::ApprovalPopup>()), m_durations(new QButtonGroup(this))
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_ShowWithoutActivating);
    qApp->installEventFilter(this);
    m_durations->addButton(m_ui->once, static_cast<int>(AnswerScope::Once));
    m_durations->addButton(m_ui->session, static_cast<int>(AnswerScope::Session));
    m_durations->addButton(m_ui->project, static_cast<int>(AnswerScope::Project));
    m_durations->addButton(m_ui->always, static_cast<int>(AnswerScope::Always));

    QWidget *before = m_ui->request;
    for (QWidget *next : std::initializer_list<QWidget *>{m_ui->once, m_ui->session, m_ui->project, m_ui->always,
                                                          m_ui->deny, m_ui->allow})
        setTabOrder(std::exchange(before, next), next);

    m_arming.setSingleShot(true);
    m_arming.setInterval(KeyGuard::reactionTime);
    connect(&m_arming, &QTimer::timeout, this, &ApprovalPopup::showChoices);
    m_tick.setInterval(250);
    connect(&m_tick, &QTimer::timeout, this, &ApprovalPopup::showCountdown);

    connect(m_durations, &QButtonGroup::idClicked, this, [this] {
        showChoices();
        fitToRequest();
        QTimer::singleShot(0, this, [this] { m_ui->details->ensureWidgetVisible(m_ui->form, 0, 0); });
    });
    const QScrollBar *bar = m_ui->details->verticalScrollBar();
    connect(
        bar, &QScrollBar::rangeChanged, this, [this, bar] { growBy(bar->maximum()); }, Qt::QueuedConnection);
    connect(m_ui->allow, &QPushButton::clicked, this, [this] { answer(true); });
    connect(m_ui->deny, &QPushButton::clicked, this, [this] { answer(false); });
    connect(m_ui->form, &AnswerForm::noteFinished, this, [this] { answer(false); });
    connect(m_ui->form, &AnswerForm::typed, this, [this] { setPause(std::max(m_pause, Pause::WhileBusy)); });
    connect(m_ui->previous, &QToolButton::clicked, this, [this] { step(-1); });
    connect(m_ui->next, &QToolButton::clicked, this, [this] { step(1); });
    new QShortcut(QKeySequence::Back, this, this, [this] { step(-1); });
    new QShortcut(QKeySequence::Forward, this, this, [this] { step(1); });
    connect(m_ui->preview, &QPushButton::clicked, this, &ApprovalPopup::preview);
    connect(m_ui->pause, &QPushButton::clicked, this,
            [this] { setPause(m_pause == Pause::None ? Pause::Asked : Pause::None); });
    connect(m_ui->request, &RequestView::trustChangesWanted, this, [this] {
        setPause(std::max(m_pause, Pause::WhileBusy));
        emit trustChangesWanted(m_request.workspace);
    });
    connect(&state.approvals(), &ApprovalQueue::changed, this, &ApprovalPopup::followQueue);
    connect(&state.approvals(), &ApprovalQueue::added, this, [this] { setPause(m_pause); });
    connect(&state, &AppState::answerWanted, this, [this](quint64 id) {
        turnTo(id);
        bringForward();
    });
}

ApprovalPopup::~ApprovalPopup()
{
    qApp->removeEventFilter(this);
}

void ApprovalPopup::bringForward()
{
    raise();
    activateWindow();
}

void ApprovalPopup::followQueue()
{
    const ApprovalQueue &queue = m_state.approvals();
    if (queue.waiting().isEmpty()) {
        m_tick.stop();
        m_drafts.clear();
        m_pause = Pause::None;
        hide();
    } else if (!queue.find(m_id)) {
        turnTo(queue.waiting().first().id);
        setPause(m_pause == Pause::Asked ? Pause::Asked : Pause::None);
    }
    showCountdown();
}

void ApprovalPopup::turnTo(quint64 id)
{
    const WaitingRequest *waiting = m_state.approvals().find(id);
    if (!waiting || id == m_id)
        return;
    if (m_state.approvals().find(m_id))
        m_drafts[m_id] = m_ui->form->draft();
    m_id = id;
    m_request = waiting->request;
    m_ui->form->setRequest(m_request, m_drafts.contains(id) ? std::optional(m_drafts.take(id)) : std::nullopt,
                           m_state.host().home);
    m_ui->problem->clear();
    m_ui->once->setChecked(true);
    m_ui->details->verticalScrollBar()->setValue(0);

    // A click or a key that was meant for the previous request, or for another window, must not answer this one.
    holdKeyboard();
    m_arming.start();
    m_tick.start();
    showRequest();
    fitToRequest();
    if (!isVisible())
        keepOnAllDesktops(*this);
    show();
    raise();
}

void ApprovalPopup::step(int by)
{
    const QList<WaitingRequest> &waiting = m_state.approvals().waiting();
    const qsizetype place = std::ranges::find(waiting, m_id, &WaitingRequest::id) - waiting.begin();
    if (!waiting.isEmpty())
        turnTo(waiting[(place + by + waiting.size()) % waiting.size()].id);
}

void ApprovalPopup::showRequest()
{
    m_ui->retranslateUi(this);
    showHeadline();
    m_ui->pause->setVisible(!m_request.hasFixedDeadline);
    m_ui->preview->setVisible(m_request.traits().decidesStart);
    showChoices();
    showCountdown();
}

void ApprovalPopup::showHeadline()
{
    const KindTraits &traits = m_request.traits();
    const bool isDanger = traits.isDanger;
    QPalette banner;
    if (isDanger) {
        banner.setColor(QPalette::Window, dangerFill());
        banner.setColor(QPalette::WindowText, Qt::white);
    }
    m_ui->banner->setPalette(banner);
    m_ui->banner->setAutoFillBackground(isDanger);
    m_ui->banner->layout()->setContentsMargins(18, 12, 18, isDanger ? 12 : 0);
    const QIcon::Mode mode = isDanger ? QIcon::Selected : QIcon::Normal;
    m_ui->icon->setIcon(themedIcon(traits.icon, isDanger ? Tone::Neutral : Tone::Info), 32, mode);
    for (const auto &[button, name] : {std::pair(m_ui->previous, "back"), std::pair(m_ui->next, "next")})
        button->setIcon(themedIcon(name).pixmap(32, mode));

    const QString sentence = traits.sentence(m_request).text().replace(m_state.host().home + u'/', "~/");
    const bool saysSubject = !traits.decidesStart && sentence.size() <= longestHeadline;
    m_ui->who->setText(whoAsks(m_request));
    m_ui->headline->setText(saysSubject ? sentence : excerpt(traits.heading(m_request).text(), longestHeadline));
    m_ui->request->showRequest(m_request, m_state.host().home, !saysSubject);
    setWindowTitle(tr("%1 needs your approval").arg(askerOf(m_request)) + " — Cordon");
    update();
}

void ApprovalPopup::showChoices()
{
    const auto lasts = static_cast<AnswerScope>(m_durations->checkedId());
    m_ui->project->setVisible(m_request.canBeDeniedFor(AnswerScope::Project));
    m_ui->always->setVisible(m_request.offers(AnswerScope::Always) || m_request.offers(AnswerScope::Never));
    m_ui->form->setDuration(lasts);
    m_ui->allow->setText(lasts == AnswerScope::Once ? m_request.traits().onceLabel->text() : tr("Allow"));
    setRole(m_ui->allow, m_request.sandboxed ? "primary" : "danger");
    m_ui->allow->setEnabled(!m_arming.isActive() && m_ui->form->answer(true));
    m_ui->deny->setEnabled(!m_arming.isActive() && m_ui->form->answer(false));
}

void ApprovalPopup::showCountdown()
{
    const ApprovalQueue &queue = m_state.approvals();
    const WaitingRequest *waiting = queue.find(m_id);
    if (!waiting)
        return;
    m_ui->countdown->setText(waiting->pausedWith ? tr("Paused") : tr("%1 s left").arg(waiting->secondsLeft()));
    m_ui->pause->setText(m_pause == Pause::None ? tr("Pause") : tr("Resume"));
    m_ui->place->setText(tr("%1 of %2").arg(waiting - queue.waiting().constData() + 1).arg(queue.waiting().size()));
    m_ui->queue->setVisible(queue.waiting().size() > 1);
}

// The details get the room that they need, and scroll where the screen has less. The buttons are outside them.
void ApprovalPopup::fitToRequest()
{
    if (!isVisible())
        setWindowState(Qt::WindowNoState);
    else if (isMaximized())
        return;
    ensurePolished();
    const QSize room = roomOnScreen(this);
    const QMargins margins = m_ui->body->contentsMargins();
    const int around = margins.left() + margins.right() + m_ui->details->verticalScrollBar()->sizeHint().width();
    const int wanted = std::min(m_ui->request->comfortableWidth() + around, room.width());
    const int width = std::max({wanted, minimumSizeHint().width(), isVisible() ? this->width() : 0});

    // Qt keeps the sizes that it has worked out until the event loop runs again.
    for (QWidget *inner : findChildren<QWidget *>())
        inner->updateGeometry();
    for (QLayout *inner : findChildren<QLayout *>())
        inner->invalidate();
    const int details =
        m_ui->scrolled->layout()->totalHeightForWidth(width - around) + m_ui->request->extraHeight(width - around);
    const int height = layout()->totalHeightForWidth(width) + details; // The layout asks for no height for them.
    layout()->activate();
    resizeOnScreen({width, height});
}

// Wrapped text can turn out higher than was worked out. A size that the user has chosen stays.
void ApprovalPopup::growBy(int height)
{
    if (height > 0 && size() == m_fittedSize)
        resizeOnScreen(size() + QSize(0, height));
}

void ApprovalPopup::resizeOnScreen(QSize wanted)
{
    const QSize room = roomOnScreen(this);
    resize(wanted.width(), std::min(wanted.height(), room.height()));
    m_fittedSize = size();

    const QRect screenArea = screen()->availableGeometry();
    QRect frame(pos(), size() + screenArea.size() - room);
    if (!isVisible())
        frame.moveCenter(screenArea.center());
    frame.moveBottomRight({std::min(frame.right(), screenArea.right()), std::min(frame.bottom(), screenArea.bottom())});
    if (frame.topLeft() != pos() || !isVisible())
        move(std::max(frame.left(), screenArea.left()), std::max(frame.top(), screenArea.top()));
}

// Every waiting request keeps its time, since a person can look at only one.
void ApprovalPopup::setPause(Pause pause)
{
    m_pause = pause;
    ApprovalQueue &queue = m_state.approvals();
    for (const WaitingRequest &waiting : QList(queue.waiting()))
        queue.setPaused(waiting.id, pause != Pause::None);
    showCountdown();
}

void ApprovalPopup::holdKeyboard()
{
    m_keys.hold();
    m_ui->request->setFocus();
}

bool ApprovalPopup::eventFilter(QObject *watched, QEvent *event)
{
    // A dialog of the main window must not lock this one too.
    if (auto *dialog = event->type() == QEvent::Show ? qobject_cast<QDialog *>(watched) : nullptr;
        dialog && dialog->parentWidget() && dialog->windowModality() == Qt::ApplicationModal) {
        dialog->setWindowModality(Qt::WindowModal);
        dialog->windowHandle()->setModality(Qt::WindowModal);
    }
    const bool isInput = event->type() == QEvent::KeyPress || event->type() == QEvent::MouseButtonPress;
    if (!isInput || !watched->isWidgetType() || static_cast<QWidget *>(watched)->window() != this)
        return false;
    const bool isTextField = m_ui->form->takesText(static_cast<QWidget *>(watched));
    if (event->type() == QEvent::MouseButtonPress) {
        if (isTextField)
            m_keys.trustClick();
        return false;
    }
    const auto &key = *static_cast<QKeyEvent *>(event);
    if (m_keys.isStray(key, isTextField)) {
        holdKeyboard();
        return true;
    }
    if (key.key() == Qt::Key_Escape)
        send({.note = m_ui->form->draft().note.trimmed()});
    return key.key() == Qt::Key_Escape;
}

bool ApprovalPopup::event(QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Close) {
        event->ignore(); // It hides when the queue is empty.
        send({.note = m_ui->form->draft().note.trimmed()});
        return true;
    }
    if (type == QEvent::WindowActivate)
        m_keys.noteActivation();
    if ((type == QEvent::LanguageChange || type == QEvent::PaletteChange) && isVisible()) {
        m_ui->form->setRequest(m_request, m_ui->form->draft(), m_state.host().home);
        showRequest();
    }
    return QWidget::event(event);
}

void ApprovalPopup::paintEvent(QPaintEvent *)
{
    if (!m_request.traits().isDanger)
        return;
    QPainter painter(this);
    painter.setPen(QPen(dangerFill(), 8));
    painter.drawRect(rect());
}

void ApprovalPopup::preview()
{
    auto *dialog = new PreviewDialog(
        m_state.host(),
        {m_request.command, m_request.workspace, m_request.folder, m_request.session, m_request.assignments},
        PreviewDialog::Offer::Answer, this);
    connect(dialog, &QDialog::finished, this, [this] {
        setPause(m_pause == Pause::Asked ? Pause::Asked : Pause::None);
        holdKeyboard(); // A second Escape must not deny.
    });
    connect(dialog, &PreviewDialog::answered, this, [this, dialog](bool allows) {
        dialog->reject();
        // Only the popup itself, in red, can let a command out of the sandbox.
        if (!allows || !m_request.traits().isDanger)
            send(allows ? ApprovalAnswer{AnswerScope::Once}
                        : ApprovalAnswer{.note = m_ui->form->draft().note.trimmed()});
    });
    // The preview of one request must never stand over the buttons of another.
    connect(&m_state.approvals(), &ApprovalQueue::removed, dialog, [dialog, id = m_id](quint64 removed) {
        if (removed == id)
            dialog->reject();
    });
    connect(&m_state, &AppState::answerWanted, dialog, &QDialog::reject);
    setPause(std::max(m_pause, Pause::WhileBusy));
    dialog->open();
}

void ApprovalPopup::answer(bool allows)
{
    if (const std::optional<ApprovalAnswer> given = m_ui->form->answer(allows))
        send(*given);
}

void ApprovalPopup::send(const ApprovalAnswer &answer)
{
    if (const Result<> sent = m_state.approvals().answer(m_id, answer); !sent) {
        m_ui->problem->showError(sent.error());
        fitToRequest();
    }
}

} // namespace cordon::center
