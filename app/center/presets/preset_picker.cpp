#include "app/center/presets/preset_picker.h"

#include "app/center/app_state.h"
#include "app/center/editing/wording.h"
#include "app/center/presets/preset_card.h"
#include "core/formats/diff.h"
#include "core/settings/presets.h"
#include "ui_preset_picker.h"

#include <QButtonGroup>

namespace cordon::center {
namespace {

/// As in a workspace that has no settings of its own.
Settings settingsWithoutProject(const SettingsSession &session)
{
    std::vector<SettingsFile> files = session.draft().files();
    std::erase_if(files, [](const SettingsFile &file) { return file.origin.layer == Layer::Project; });
    return session.inEffect(mergeSettings(files, session.state().host(), {}, TrustState::None));
}

} // namespace

PresetPicker::PresetPicker(AppState &state, QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::PresetPicker>()), m_session(state), m_cards(new QButtonGroup(this))
{
    m_ui->setupUi(this);
    QWidget *previous = m_ui->message;
    for (int place = 0; place < presets().size(); ++place) {
        auto *card = new PresetCard(presets()[presets().size() - 1 - place], this); // The strictest comes first.
        m_cards->addButton(card);
        m_ui->cards->addWidget(card, place / 3, place % 3);
        m_ui->cards->setColumnStretch(place % 3, 1);
        setTabOrder(std::exchange(previous, card), card);
        connect(card, &PresetCard::clicked, this, [this, card] { choose(&card->preset()); });
    }
    for (QWidget *next : std::array<QWidget *, 3>{m_ui->apply, m_ui->discard, m_ui->diff})
        setTabOrder(std::exchange(previous, next), next);
    connect(m_ui->apply, &QPushButton::clicked, this, &PresetPicker::apply);
    connect(m_ui->discard, &QPushButton::clicked, this, [this] {
        choose(nullptr);
        focusCards();
    });
}

PresetPicker::~PresetPicker() = default;

void PresetPicker::refresh()
{
    m_ui->retranslateUi(this);
    choose(m_chosen);
}

void PresetPicker::choose(const Preset *preset)
{
    m_session.discard();
    m_session.followFiles();
    const Settings before = settingsWithoutProject(m_session);
    const Preset *current = m_session.draft().content() ? presetOf(before) : nullptr;
    m_chosen = preset == current ? nullptr : preset;
    showCards(current);
    showNote(current);
    if (const Result<> tried = m_chosen ? m_session.apply(presetEdits(*m_chosen)) : Result<>(); !tried)
        m_ui->message->showError(tried.error());
    showPreview(before);
}

bool PresetPicker::apply()
{
    if (!hasChoice())
        return true;
    const Result<bool> saved = m_session.save(this);
    if (!saved)
        m_ui->message->showError(saved.error());
    if (!saved.valueOr(false))
        return false;
    choose(nullptr);
    focusCards();
    emit applied();
    return true;
}

void PresetPicker::focusCards()
{
    (m_cards->checkedButton() ? m_cards->checkedButton() : m_cards->buttons().first())->setFocus();
}

void PresetPicker::showCards(const Preset *current)
{
    m_cards->setExclusive(false); // With custom settings, none is checked.
    for (PresetCard *card : findChildren<PresetCard *>()) {
        SettingsDraft trial = m_session.draft();
        card->showState(&card->preset() == current, !trial.apply(presetEdits(card->preset())));
        card->setChecked(&card->preset() == (m_chosen ? m_chosen : current));
    }
    m_cards->setExclusive(true);
}

void PresetPicker::showNote(const Preset *current)
{
    const Preset *here = presetOf(m_session.inEffect(m_session.view().merged()));
    const bool someAreLocked = !std::ranges::all_of(m_cards->buttons(), &QWidget::isEnabled);
    if (!m_session.draft().content()) {
        m_ui->message->showMessage(Tone::Warning, tr("A preset can be chosen once your settings file loads. Repair it "
                                                     "in the JSON view of the Sandbox page."));
    } else if (!current) {
        m_ui->message->showMessage(
            Tone::Warning, settingsWithoutProject(m_session).sandbox.failIfUnavailable
                               ? tr("Custom: your settings match no preset, because sandboxed commands skip review.")
                               : tr("Custom: your settings match no preset, because the sandbox is optional."));
    } else if (here != current) {
        m_ui->message->showMessage(Tone::Info, tr("This project's settings are stricter than yours, so “%1” applies "
                                                  "in this workspace.")
                                                   .arg(here ? here->title.text() : tr("Custom")));
    } else if (someAreLocked) {
        m_ui->message->showMessage(Tone::Info, tr("Your administrator's managed settings rule out some presets."));
    } else if (m_session.view().merged().settings.guard.offNeedsUndo) {
        m_ui->message->showMessage(
            Tone::Info,
            tr("You started in “Isolated” where changes can be undone, and in “Protected” everywhere else. Under both, Cordon asks before publishing, deploying and changing databases."));
    } else {
        m_ui->message->clear();
    }
}

void PresetPicker::showPreview(const Settings &before)
{
    const SettingsDraft &draft = m_session.draft();
    for (QWidget *part : std::array<QWidget *, 3>{m_ui->apply, m_ui->discard, m_ui->diff})
        part->setVisible(hasChoice());
    if (!hasChoice()) {
        m_ui->previewTitle->setText(tr("Choose a preset to see what would change"));
        m_ui->previewText->setText(tr("A preset applies to all workspaces. Your allow, ask and deny rules stay, and "
                                      "they are checked first in every preset."));
        return;
    }
    const Settings after = settingsWithoutProject(m_session);
    QStringList lines;
    for (const SettingKey &key : settingKeys()) {
        if (key.valueIn(before) != key.valueIn(after)) {
            lines << tr("“%1” changes from “%2” to “%3”.")
                         .arg(key.title.text(), valueTitle(key, key.valueIn(before)),
                              valueTitle(key, key.valueIn(after)));
        }
    }
    if (m_chosen->mode == GuardMode::Auto && after.guard.judge.model.isEmpty())
        lines << tr("No judge is set up yet, so you are asked in its place. Set one up on the Commands page.");
    m_ui->previewTitle->setText(tr("What switching to “%1” changes").arg(m_chosen->title.text()));
    m_ui->previewText->setText(lines.join(u'\n'));
    m_ui->diff->setTitles(shortPath(draft.origin().file, m_session.state()), tr("After the change"));
    m_ui->diff->showDiff(diffTexts(draft.savedBytes(), draft.bytes(), -1), draft.origin().file);
}

} // namespace cordon::center
