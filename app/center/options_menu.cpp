#include "app/center/options_menu.h"

#include "app/center/app_state.h"
#include "app/i18n/language.h"

#include <QActionGroup>
#include <QApplication>
#include <QMessageBox>
#include <QSystemTrayIcon>

namespace cordon::center {

OptionsMenu::OptionsMenu(AppState &state, QWidget *parent) : QMenu(parent), m_state(state)
{
    connect(this, &QMenu::aboutToShow, this, &OptionsMenu::rebuild);
}

void OptionsMenu::rebuild()
{
    clear();
    qDeleteAll(findChildren<QActionGroup *>());
    const Preferences &now = m_state.preferences();

    auto *languageGroup = new QActionGroup(this);
    for (const Language &language : QList<Language>{{{}, tr("System language")}} + languages()) {
        addChoice(languageGroup, language.ownName, now.language == language.code, [this, code = language.code] {
            installLanguage(code);
            m_state.changePreferences([&](Preferences &preferences) { preferences.language = code; });
        });
    }
    addSeparator();

    auto *themeGroup = new QActionGroup(this);
    const QList<std::pair<Theme, QString>> themes{
        {Theme::System, tr("System colours")}, {Theme::Light, tr("Light")}, {Theme::Dark, tr("Dark")}};
    for (const auto &theme : themes) {
        addChoice(themeGroup, theme.second, now.theme == theme.first, [this, chosen = theme.first] {
            applyTheme(chosen);
            m_state.changePreferences([&](Preferences &preferences) { preferences.theme = chosen; });
        });
    }
    addSeparator();

    QAction *tray = addAction(tr("Stay in the tray when closed"), this, [this](bool stays) {
        m_state.changePreferences([&](Preferences &preferences) { preferences.staysInTray = stays; });
    });
    tray->setCheckable(true);
    tray->setChecked(now.staysInTray);
    tray->setEnabled(QSystemTrayIcon::isSystemTrayAvailable());
    addAction(tr("About Cordon"), this, &OptionsMenu::showAbout);
    addAction(tr("Quit"), this, &OptionsMenu::quitRequested);
}

void OptionsMenu::addChoice(QActionGroup *group, const QString &text, bool isChosen,
                            const std::function<void()> &choose)
{
    QAction *action = group->addAction(addAction(text, this, choose));
    action->setCheckable(true);
    action->setChecked(isChosen);
}

void OptionsMenu::showAbout()
{
    QMessageBox::about(parentWidget(), tr("About Cordon"),
                       tr("Cordon %1 reviews, sandboxes and audits the shell commands of coding agents.")
                           .arg(QApplication::applicationVersion()));
}

} // namespace cordon::center
