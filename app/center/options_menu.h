#pragma once

#include <QMenu>

namespace cordon::center {

class AppState;

/// The language, the theme and the tray icon. A choice takes effect at once.
class OptionsMenu : public QMenu {
    Q_OBJECT

public:
    OptionsMenu(AppState &state, QWidget *parent);

    void showKeys();

signals:
    void quitRequested();

private:
    void rebuild();
    void addChoice(QActionGroup *group, const QString &text, bool isChosen, const std::function<void()> &choose);
    void showAbout();

    AppState &m_state;
};

} // namespace cordon::center
