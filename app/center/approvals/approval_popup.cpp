#include "app/center/approvals/approval_popup.h"

#include "app/center/app_state.h"
#include "app/center/preview/preview_dialog.h"
#include "app/center/widgets/cells.h"
#include "core/approval/queue.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "ui_approval_popup.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScreen>
#include <QWindow>

namespace cordon::center {
namespace {

// Longer than a double click, and than the gap between two keys of someone who is typing.
constexpr std::chrono::milliseconds reactionTime{800};

} // namespace

ApprovalPopup::ApprovalPopup(AppState &state)
    : QWidget(nullptr, Qt::Dialog | Qt::WindowStaysOnTopHint), m_state(state),
      m_ui(std::make_unique<Ui::ApprovalPopup>())
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_ShowWithoutActivating);
    m_ui->rules->fitToText(1, 3);
    qApp->installEventFilter(this);

    m_arming.setSingleShot(true);
    m_arming.setInterval(reactionTime);
    connect(&m_arming, &QTimer::timeout, this, [this] { setArmed(true); });
    m_tick.setInterval(250);
    connect(&m_tick, &QTimer::timeout, this, &ApprovalPopup::showCountdown);

    for (const auto &[button, scope] : {std::pair{m_ui->deny, AnswerScope::Deny},
                                        {m_ui->once, AnswerScope::Once},
                                        {m_ui->session, AnswerScope::Session},
                                        {m_ui->always, AnswerScope::Always}}) {
        connect(button, &QPushButton::clicked, this, [this, chosen = scope] { answer(chosen); });
    }
    connect(m_ui->note, &QLineEdit::returnPressed, this, [this] { answer(AnswerScope::Deny); });
    connect(m_ui->preview, &QPushButton::clicked, this, &ApprovalPopup::preview);
    connect(m_ui->pause, &QPushButton::clicked, this, [this] {
        if (const WaitingRequest *waiting = m_state.approvals().find(m_id))
            m_state.approvals().setPaused(m_id, !waiting->pausedWith);
    });
    connect(m_ui->request, &RequestView::trustChangesWanted, this, [this] {
        m_state.approvals().setPaused(m_id, true);
        emit trustChangesWanted(m_request.workspace);
    });
    connect(&state.approvals(), &ApprovalQueue::changed, this, &ApprovalPopup::followQueue);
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
        hide();
    } else if (!queue.find(m_id)) {
        turnTo(queue.waiting().first().id);
    }
    showCountdown();
}

void ApprovalPopup::turnTo(quint64 id)
{
    const WaitingRequest *waiting = m_state.approvals().find(id);
    if (!waiting || id == m_id)
        return;
    m_state.approvals().setPaused(std::exchange(m_id, id), false);
    m_request = waiting->request;
    QStringList rules;
    for (const QString &rule : std::as_const(m_request.proposedRules))
        rules << visible(rule);
    m_ui->rules->setPlainText(rules.join(u'\n'));
    m_ui->note->clear();
    m_ui->problem->clear();
    showRequest();

    // A click or a key that was meant for the previous request, or for another window, must not answer this one.
    holdKeyboard();
    setArmed(false);
    m_arming.start();
    m_tick.start();
    if (!isVisible()) {
        fitHeight();
        move(screen()->availableGeometry().center() - rect().center());
        show();
    }
    raise();
}

void ApprovalPopup::showRequest()
{
    m_ui->retranslateUi(this);
    showHeadline();
    m_ui->request->showRequest(m_request, m_state.host().home);

    const bool hasRules = m_request.offers(AnswerScope::Always);
    m_ui->preview->setVisible(m_request.kind != RequestKind::Host); // That command is running already.
    m_ui->always->setVisible(hasRules);
    m_ui->session->setVisible(m_request.offers(AnswerScope::Session));
    m_ui->rules->setVisible(hasRules);
    if (hasRules) {
        QStringList sentences{
            tr("“For the session” and “Always” allow these rules, which you can edit."),
            tr("“Always” saves them in %1.").arg(excerpt(withTilde(m_request.rulesFile, m_state.host().home)))};
        if (std::ranges::any_of(m_request.proposedRules, [](const QString &rule) { return rule.endsWith(" $"); }))
            sentences << tr("A final $ means that no further argument is allowed.");
        m_ui->scope->setText(sentences.join(u' '));
    } else if (m_request.offers(AnswerScope::Session)) {
        m_ui->scope->setText(tr("“For the session” allows exactly this command, in this folder."));
    } else {
        m_ui->scope->setText(tr("This needs your approval each time."));
    }
    showCountdown();
}

void ApprovalPopup::showHeadline()
{
    const bool leaves = m_request.kind == RequestKind::LeaveSandbox;
    QPalette banner;
    if (leaves) {
        banner.setColor(QPalette::Window, dangerFill());
        banner.setColor(QPalette::WindowText, Qt::white);
        m_ui->headline->setText(tr("Run this command outside the sandbox?"));
        m_ui->once->setText(tr("Run outside the sandbox"));
    } else if (m_request.kind == RequestKind::Host) {
        m_ui->headline->setText(tr("Allow a connection to this host?"));
    } else {
        m_ui->headline->setText(m_request.sandboxed ? tr("Run this command?") : tr("Run this command on the host?"));
    }
    m_ui->banner->setPalette(banner);
    m_ui->banner->setAutoFillBackground(leaves);
    m_ui->banner->layout()->setContentsMargins(20, 16, 20, leaves ? 16 : 0);
    m_ui->danger->setVisible(leaves);
    const QIcon icon = leaves ? themedIcon("warning")
                              : themedIcon(m_request.kind == RequestKind::Host ? "network" : "run", Tone::Info);
    m_ui->icon->setIcon(icon, 32, leaves ? QIcon::Selected : QIcon::Normal);
    setRole(m_ui->once, m_request.sandboxed ? "primary" : "danger");
    update();
}

void ApprovalPopup::showCountdown()
{
    const ApprovalQueue &queue = m_state.approvals();
    const WaitingRequest *waiting = queue.find(m_id);
    if (!waiting)
        return;
    m_ui->countdown->setText(waiting->pausedWith ? tr("The countdown is paused.")
                                                 : tr("Refused in %n second(s).", nullptr, waiting->secondsLeft()));
    m_ui->pause->setText(waiting->pausedWith ? tr("Resume") : tr("Pause"));
    const auto others = static_cast<int>(queue.waiting().size()) - 1;
    m_ui->others->setState(Tone::Info, others > 0 ? tr("%n more waiting", nullptr, others) : QString());
}

void ApprovalPopup::fitHeight()
{
    layout()->activate();
    const int wanted = std::max(width(), minimumSizeHint().width());
    resize(wanted, layout()->totalHeightForWidth(wanted));
    const QRect room = screen()->availableGeometry();
    if (const int overhang = frameGeometry().bottom() - room.bottom(); isVisible() && overhang > 0)
        move(x(), std::max(y() - overhang, room.top()));
}

void ApprovalPopup::setArmed(bool armed)
{
    for (QPushButton *button : {m_ui->deny, m_ui->once, m_ui->session, m_ui->always})
        button->setEnabled(armed);
}

void ApprovalPopup::holdKeyboard()
{
    m_keyboardHeld.setRemainingTime(reactionTime);
    m_ui->request->setFocus();
}

// Some desktops give a new window the focus regardless. Typing that carries on is then dropped until it pauses, and
// any later letter outside a text field starts that over, so that no mix of Tab and Space in it reaches a button.
bool ApprovalPopup::isStray(const QWidget *receiver, const QKeyEvent &key)
{
    const bool takesText = receiver == m_ui->note || receiver == m_ui->rules;
    const bool isText = !key.text().isEmpty() && key.text().at(0).isPrint() && key.key() != Qt::Key_Space &&
                        !key.modifiers().testFlag(Qt::ControlModifier);
    if (m_keyboardHeld.hasExpired() && (takesText || !isText))
        return false;
    holdKeyboard();
    return true;
}

bool ApprovalPopup::eventFilter(QObject *watched, QEvent *event)
{
    // A dialog of the main window must not lock this one too.
    if (auto *dialog = event->type() == QEvent::Show ? qobject_cast<QDialog *>(watched) : nullptr;
        dialog && dialog->parentWidget() && dialog->windowModality() == Qt::ApplicationModal) {
        dialog->setWindowModality(Qt::WindowModal);
        dialog->windowHandle()->setModality(Qt::WindowModal);
    }
    if (event->type() != QEvent::KeyPress || !watched->isWidgetType())
        return false;
    const auto *receiver = static_cast<QWidget *>(watched);
    if (receiver->window() != this)
        return false;
    const auto &key = *static_cast<QKeyEvent *>(event);
    if (isStray(receiver, key))
        return true;
    if (key.key() == Qt::Key_Escape)
        answer(AnswerScope::Deny);
    return key.key() == Qt::Key_Escape;
}

bool ApprovalPopup::event(QEvent *event)
{
    switch (event->type()) {
    case QEvent::WindowActivate:
        m_keyboardHeld.setRemainingTime(reactionTime);
        break;
    case QEvent::LanguageChange:
    case QEvent::PaletteChange:
        if (isVisible())
            showRequest();
        break;
    case QEvent::LayoutRequest:
        fitHeight();
        break;
    case QEvent::Close:
        event->ignore(); // It hides when the queue is empty.
        answer(AnswerScope::Deny);
        return true;
    default:
        break;
    }
    return QWidget::event(event);
}

void ApprovalPopup::paintEvent(QPaintEvent *)
{
    if (m_request.kind != RequestKind::LeaveSandbox)
        return;
    QPainter painter(this);
    painter.setPen(QPen(dangerFill(), 8));
    painter.drawRect(rect());
}

QStringList ApprovalPopup::editedRules() const
{
    QStringList rules;
    for (const QString &line : m_ui->rules->toPlainText().split(u'\n')) {
        // A line that was left alone stands for its rule, whose invisible characters it shows as escapes.
        const auto isShownAs = [&](const QString &rule) { return visible(rule) == line; };
        const auto proposed = std::ranges::find_if(m_request.proposedRules, isShownAs);
        rules << (proposed == m_request.proposedRules.end() ? line.trimmed() : *proposed);
    }
    rules.removeAll(QString());
    return rules;
}

void ApprovalPopup::preview()
{
    ApprovalQueue &queue = m_state.approvals();
    const WaitingRequest *waiting = queue.find(m_id);
    if (!waiting)
        return;
    auto *dialog = new PreviewDialog(
        m_state.host(),
        {m_request.command, m_request.workspace, m_request.folder, m_request.session, m_request.assignments},
        PreviewDialog::Offer::LookOnly, this);
    connect(dialog, &QDialog::finished, this, [this, id = m_id, wasPaused = waiting->pausedWith.has_value()] {
        m_state.approvals().setPaused(id, wasPaused);
        holdKeyboard(); // A second Escape must not deny.
    });
    // The preview of one request must never stand over the buttons of another.
    connect(&queue, &ApprovalQueue::removed, dialog, [dialog, id = m_id](quint64 removed) {
        if (removed == id)
            dialog->reject();
    });
    connect(&m_state, &AppState::answerWanted, dialog, &QDialog::reject);
    queue.setPaused(m_id, true);
    dialog->open();
}

void ApprovalPopup::answer(AnswerScope scope)
{
    ApprovalAnswer given{.scope = scope};
    if (scope == AnswerScope::Deny)
        given.note = m_ui->note->text().trimmed();
    else if (scope != AnswerScope::Once)
        given.rules = editedRules();
    if (const Result<> sent = m_state.approvals().answer(m_id, given); !sent)
        m_ui->problem->showError(sent.error());
}

} // namespace cordon::center
