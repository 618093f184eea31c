#include "app/center/approvals/approval_popup.h"

#include "app/center/app_state.h"
#include "app/center/approvals/kept_text.h"
#include "app/center/preview/preview_dialog.h"
#include "app/center/widgets/cells.h"
#include "core/approval/queue.h"
#include "core/approval/rules.h"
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
constexpr int leastDetailsHeight = 120;

} // namespace

ApprovalPopup::ApprovalPopup(AppState &state)
    : QWidget(nullptr, Qt::Dialog | Qt::WindowStaysOnTopHint), m_state(state),
      m_ui(std::make_unique<Ui::ApprovalPopup>())
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_ShowWithoutActivating);
    m_ui->rules->fitToText(1, 3);
    m_ui->details->setFixedHeight(leastDetailsHeight);
    qApp->installEventFilter(this);

    m_arming.setSingleShot(true);
    m_arming.setInterval(reactionTime);
    connect(&m_arming, &QTimer::timeout, this, [this] { setArmed(true); });
    m_tick.setInterval(250);
    connect(&m_tick, &QTimer::timeout, this, &ApprovalPopup::showCountdown);

    for (const AnswerScope scope : allAnswers())
        connect(buttonFor(scope), &QPushButton::clicked, this, [this, scope] { answer(scope); });
    connect(m_ui->rules, &QPlainTextEdit::textChanged, this, &ApprovalPopup::showWhatIsKept);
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

    m_ui->pause->setVisible(!m_request.hasFixedDeadline);
    m_ui->preview->setVisible(m_request.traits().decidesStart);
    for (const AnswerScope scope : allAnswers())
        buttonFor(scope)->setVisible(m_request.offers(scope));
    m_ui->rules->setVisible(m_request.offers(AnswerScope::Always));
    showWhatIsKept();
    showCountdown();
}

void ApprovalPopup::showWhatIsKept()
{
    m_ui->scope->setText(KeptText::of(m_request, editedRules(), rulesFor(AnswerScope::Never), m_state.host().home));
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
    m_ui->banner->layout()->setContentsMargins(20, 16, 20, isDanger ? 16 : 0);
    // A question that has an effect leads with it.
    const QString heading = traits.heading(m_request).text();
    const QString risk = excerpt(traits.risk(m_request).text(), 400);
    const bool hasEffect = !m_request.effect.isEmpty();
    m_ui->headline->setText(hasEffect ? excerpt(m_request.effect.text(), 260) : heading);
    m_ui->risk->setText(hasEffect ? QString(heading + u' ' + risk).trimmed() : risk);
    m_ui->risk->setVisible(!m_ui->risk->text().isEmpty());
    const QIcon icon = isDanger ? themedIcon(traits.icon) : themedIcon(traits.icon, Tone::Info);
    m_ui->icon->setIcon(icon, 32, isDanger ? QIcon::Selected : QIcon::Normal);
    m_ui->once->setText(traits.onceLabel->text());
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

// The details get the height that they need, and scroll only where the screen is too low for that.
void ApprovalPopup::fitHeight()
{
    constexpr int titleBarHeight = 40;
    const QRect room = screen()->availableGeometry();
    layout()->activate();
    const int wanted = std::max(width(), minimumSizeHint().width());
    const QMargins margins = m_ui->body->contentsMargins();
    const QLayout *details = m_ui->request->layout();
    const int needed = details->hasHeightForWidth()
                           ? details->totalHeightForWidth(wanted - margins.left() - margins.right())
                           : details->totalSizeHint().height();
    const int rest = layout()->totalHeightForWidth(wanted) - m_ui->details->maximumHeight();
    m_ui->details->setFixedHeight(
        std::min(needed, std::max(room.height() - titleBarHeight - rest, leastDetailsHeight)));
    layout()->activate();
    resize(wanted, layout()->totalHeightForWidth(wanted));
    if (const int overhang = frameGeometry().bottom() - room.bottom(); isVisible() && overhang > 0)
        move(x(), std::max(y() - overhang, room.top()));
}

void ApprovalPopup::setArmed(bool armed)
{
    for (const AnswerScope scope : allAnswers())
        buttonFor(scope)->setEnabled(armed);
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
    // A scroll area does not pass on that its content has changed size.
    if (event->type() == QEvent::LayoutRequest && watched == m_ui->request)
        QCoreApplication::postEvent(this, new QEvent(QEvent::LayoutRequest));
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
    const QEvent::Type type = event->type();
    if (type == QEvent::Close) {
        event->ignore(); // It hides when the queue is empty.
        answer(AnswerScope::Deny);
        return true;
    }
    if (type == QEvent::WindowActivate)
        m_keyboardHeld.setRemainingTime(reactionTime);
    if ((type == QEvent::LanguageChange || type == QEvent::PaletteChange) && isVisible())
        showRequest();
    if (type == QEvent::LayoutRequest)
        fitHeight();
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

QStringList ApprovalPopup::rulesFor(AnswerScope scope) const
{
    QStringList rules = editedRules();
    if (!isKept(scope) || !m_request.offers(AnswerScope::Always) || rules == m_request.proposedRules)
        return m_request.rulesFor(scope);
    if (scope == AnswerScope::Never)
        std::ranges::transform(rules, rules.begin(), asRestriction);
    return rules;
}

QPushButton *ApprovalPopup::buttonFor(AnswerScope scope) const
{
    switch (scope) {
    case AnswerScope::Once:
        return m_ui->once;
    case AnswerScope::Session:
        return m_ui->session;
    case AnswerScope::Project:
        return m_ui->project;
    case AnswerScope::Always:
        return m_ui->always;
    case AnswerScope::Deny:
        return m_ui->deny;
    case AnswerScope::Never:
        return m_ui->never;
    }
    return nullptr;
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
    ApprovalAnswer given{scope, rulesFor(scope)};
    if (!given.allows())
        given.note = m_ui->note->text().trimmed();
    if (const Result<> sent = m_state.approvals().answer(m_id, given); !sent)
        m_ui->problem->showError(sent.error());
}

} // namespace cordon::center
