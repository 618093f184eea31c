#include "app/center/presets/preset_card.h"

#include "app/center/widgets/badge.h"
#include "app/center/widgets/flat_style.h"
#include "core/settings/presets.h"

#include <QGridLayout>
#include <QPainter>

namespace cordon::center {
namespace {

constexpr int cardIconSize = 18;

struct DeciderLook {
    const char *icon;
    QString text;
};

DeciderLook deciderLook(GuardMode mode)
{
    switch (mode) {
    case GuardMode::Off:
        return {"play", PresetCard::tr("Nobody reviews them")};
    case GuardMode::Auto:
        return {"agent", PresetCard::tr("A model decides; you, when it is unsure")};
    case GuardMode::On:
        return {"approvals", PresetCard::tr("You decide")};
    }
    Q_UNREACHABLE();
}

} // namespace

PresetCard::PresetCard(const Preset &preset, QWidget *parent)
    : QAbstractButton(parent), m_preset(preset), m_title(new QLabel(this)), m_state(new Badge(this)),
      m_danger(new Badge(this)), m_place(new QLabel(this)), m_decider(new QLabel(this))
{
    setObjectName(preset.name);
    setCheckable(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setRole(m_title, "heading");
    m_title->setMinimumHeight(fontMetrics().height() + 8); // As tall as a badge, so that the cards do not jump.
    auto *head = new QHBoxLayout;
    head->addWidget(m_title, 1);
    head->addWidget(m_state);
    head->addWidget(m_danger);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12, 12, 14);
    column->addLayout(head);
    for (QLabel *fact : {m_place, m_decider}) {
        fact->setWordWrap(true);
        fact->setContentsMargins(cardIconSize + 8, 0, 0, 0);
        column->addWidget(fact);
    }
    column->addStretch();
    for (QLabel *label : findChildren<QLabel *>())
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
}

void PresetCard::showState(bool isCurrent, bool isLocked)
{
    setText(m_preset.title.text());
    m_title->setText(text());
    m_place->setText(m_preset.isSandboxed ? tr("Commands run in the sandbox") : tr("Commands run on the host"));
    m_decider->setText(deciderLook(m_preset.mode).text);
    const bool isRecommended = &m_preset == findPreset(u"isolated");
    if (isCurrent)
        m_state->setState(m_preset.isSandboxed ? Tone::Good : Tone::Warning, tr("Current"));
    else
        m_state->setState(Tone::Neutral, isLocked ? tr("Locked") : isRecommended ? tr("Default") : QString());
    m_danger->setState(Tone::Danger, m_preset.isDanger() && !isLocked ? tr("Danger") : QString());
    setAccessibleDescription(QStringList{m_preset.summary.text(), m_state->text(), m_danger->text()}.join(u'\n'));
    setEnabled(!isLocked);
}

void PresetCard::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const Tone tone = m_preset.isDanger() ? Tone::Danger : Tone::Info;
    const bool isLit = isEnabled() && (isChecked() || underMouse() || hasFocus());
    drawRoundedBox(&painter, rect(), isChecked() ? toneBackground(tone) : palette().color(QPalette::Base),
                   isLit ? toneColor(tone) : borderColor(), 8);
    for (int ring = 1; ring <= int(isChecked()) + int(hasFocus()); ++ring)
        drawRoundedBox(&painter, rect().adjusted(ring, ring, -ring, -ring), Qt::NoBrush, toneColor(tone), 8 - ring);

    const auto drawBeside = [&](const QLabel *label, const QIcon &icon) {
        icon.paint(&painter, QRect(label->x(), label->y(), cardIconSize, label->height()), Qt::AlignCenter,
                   isEnabled() ? QIcon::Normal : QIcon::Disabled);
    };
    drawBeside(m_place, m_preset.isSandboxed ? themedIcon("sandbox", Tone::Good)
                                             : toneIcon(m_preset.isDanger() ? Tone::Danger : Tone::Warning));
    drawBeside(m_decider, themedIcon(deciderLook(m_preset.mode).icon));
}

} // namespace cordon::center
