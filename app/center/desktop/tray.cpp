#include "app/center/desktop/tray.h"

#include "app/center/app_state.h"
#include "app/center/doctor/doctor_page.h"
#include "app/center/widgets/flat_style.h"
#include "core/approval/queue.h"

#include <QPainter>

namespace cordon::center {

Tray::Tray(AppState &state) : m_state(state)
{
    m_icon.setContextMenu(&m_menu);
    connect(&m_icon, &QSystemTrayIcon::activated, this, [this](QSystemTrayIcon::ActivationReason reason) {
        if (reason == QSystemTrayIcon::Trigger)
            open();
    });
    const auto examine = [this] {
        update();
        if (isShown() && !m_state.isExamining())
            m_state.examine();
    };
    connect(&state.approvals(), &ApprovalQueue::changed, this, &Tray::update);
    connect(&state, &AppState::examined, this, &Tray::update);
    connect(&state, &AppState::preferencesChanged, this, examine);
    connect(&state, &AppState::changed, this, [this] {
        if (isShown())
            m_state.examine();
    });
    // Nothing watches the agents' own settings files, so they are examined again on a timer.
    connect(&m_recheck, &QTimer::timeout, this, examine);
    m_recheck.start(std::chrono::minutes(5));
    update();
}

void Tray::keep()
{
    m_isKept = true;
    update();
}

QStringList Tray::stateLines() const
{
    const std::optional<ProtectionVerdict> verdict = m_state.verdict();
    QStringList lines{verdict ? verdict->title.text() : tr("Checking…")};
    if (const auto waiting = static_cast<int>(m_state.approvals().waiting().size()); waiting > 0)
        lines << tr("%n request(s) waiting", nullptr, waiting);
    if (const auto missed = static_cast<int>(m_state.preferences().missed.size()); missed > 0)
        lines << tr("%n request(s) missed", nullptr, missed);
    return lines;
}

void Tray::update()
{
    const bool hasRequests = !m_state.approvals().waiting().isEmpty() || !m_state.preferences().missed.isEmpty();
    // At login the tray may come after Cordon, and Qt then adds an icon that was asked to show.
    if (!m_isKept && !((hasRequests || m_state.preferences().staysInTray) && QSystemTrayIcon::isSystemTrayAvailable()))
        return m_icon.hide();
    m_icon.setIcon(stateIcon());
    m_icon.setToolTip("Cordon\n" + stateLines().join(u'\n'));
    fillMenu();
    m_icon.show();
}

void Tray::fillMenu()
{
    for (QAction *action : m_menu.actions()) {
        m_menu.removeAction(action);
        action->deleteLater(); // Its own click may have led here.
    }
    const QStringList lines = stateLines();
    m_menu.addAction(lines.first(), this, [this] { emit pageWanted("overview"); });
    for (const QString &line : lines.mid(1))
        m_menu.addAction(line, this, &Tray::open);
    m_menu.addSeparator();
    m_menu.addAction(tr("Open Cordon"), this, [this] { emit pageWanted({}); });
    m_menu.addAction(msg("Pages", "Sessions").text(), this, [this] { emit pageWanted("sessions"); });
    m_menu.addAction(tr("Quit"), this, &Tray::quitWanted);
}

void Tray::open()
{
    if (const QList<WaitingRequest> &waiting = m_state.approvals().waiting(); !waiting.isEmpty())
        emit m_state.answerWanted(waiting.first().id);
    else
        emit pageWanted(m_state.preferences().missed.isEmpty() ? "" : "approvals");
}

// The dot holds a sign too, since colour is never the only signal.
QIcon Tray::stateIcon() const
{
    const qsizetype requests = m_state.approvals().waiting().size() + m_state.preferences().missed.size();
    const std::optional<ProtectionVerdict> verdict = m_state.verdict();
    const Tone tone = verdict ? toneOf(verdict->level) : Tone::Neutral;
    QPixmap pixmap = themedIcon("cordon").pixmap(QSize(64, 64), 1);
    if (requests == 0 && tone < Tone::Good)
        return pixmap;

    const QRect dot(26, 26, 38, 38);
    const QRgb color = tone == Tone::Danger ? 0xc02626 : tone == Tone::Warning || requests > 0 ? 0xc77700 : 0x17753a;
    QPainter painter(&pixmap);
    drawRoundedBox(&painter, dot, QColor(color), Qt::white, dot.height() / 2.0);
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(28);
    painter.setFont(font);
    painter.setPen(Qt::white);
    const QString sign = tone == Tone::Good ? "✓" : tone == Tone::Warning ? "!" : "×";
    painter.drawText(dot, Qt::AlignCenter, requests > 0 ? QString::number(std::min<qsizetype>(requests, 9)) : sign);
    painter.end();
    return pixmap;
}

} // namespace cordon::center
