#include "app/center/options_menu.h"

#include "app/center/app_state.h"
#include "app/center/desktop/autostart.h"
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
    QAction *login = addAction(tr("Start in the tray at login"), this, [this](bool starts) {
        if (const Result<> changed = setStartsAtLogin(m_state.host(), starts); !changed)
            m_state.reportTrouble(changed.error());
    });
    login->setCheckable(true);
    login->setChecked(startsAtLogin(m_state.host()));
    login->setVisible(!onMacOs);

    addSeparator();
    addAction(tr("Keys"), this, &OptionsMenu::showKeys);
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

void OptionsMenu::showKeys()
{
    const QStringList lines{tr("Alt+1 to Alt+0: open a page"),
                            tr("F6: go between the sidebar and the page"),
                            tr("Ctrl+O: open a workspace"),
                            tr("Ctrl+S: save settings"),
                            tr("Ctrl+F: search the audit log"),
                            tr("Esc: go back from a session, or deny in the popup"),
                            tr("Alt+Left and Alt+Right: step through the waiting requests"),
                            tr("Ctrl+Shift+C and Ctrl+Shift+V: copy and paste in the terminal"),
                            tr("F5: read the settings again"),
                            tr("Ctrl+W: close the window. Ctrl+Q: quit")};
    QMessageBox(QMessageBox::NoIcon, tr("Keys"), lines.join(u'\n'), QMessageBox::Close, parentWidget()).exec();
}

void OptionsMenu::showAbout()
{
    QMessageBox::about(parentWidget(), tr("About Cordon"),
                       tr("Cordon %1 reviews, sandboxes and audits the shell commands of coding agents.")
                           .arg(QApplication::applicationVersion()));
}

} // namespace cordon::center
