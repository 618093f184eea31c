#include "app/center/page.h"

#include "app/center/app_state.h"

#include <QEvent>
#include <QMessageBox>
#include <QShortcut>

namespace cordon::center {

Page::Page(AppState &state) : m_state(state)
{
    connect(&state, &AppState::changed, this, [this] {
        if (isVisible())
            refresh();
    });
    // On a Russian layout the S key gives Ы. With a Latin layout installed too, one press matches both.
    constexpr auto cyrillicYeru = static_cast<Qt::Key>(0x042b);
    auto *shortcut = new QShortcut(this);
    shortcut->setKeys({QKeySequence(Qt::CTRL | Qt::Key_S), QKeySequence(Qt::CTRL | cyrillicYeru)});
    shortcut->setAutoRepeat(false);
    connect(shortcut, &QShortcut::activated, this, &Page::save);
    connect(shortcut, &QShortcut::activatedAmbiguously, this, &Page::save);
}

bool Page::confirmLeaving()
{
    if (!hasUnsavedEdits())
        return true;
    QMessageBox question(QMessageBox::Warning, tr("Unsaved changes"), tr("Save the changes on this page?"),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this);
    question.setDefaultButton(QMessageBox::Cancel);
    const int answer = question.exec();
    if (answer == QMessageBox::Discard)
        discardEdits();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool Page::event(QEvent *event)
{
    const bool languageChanged = event->type() == QEvent::LanguageChange;
    if (languageChanged || event->type() == QEvent::Polish)
        retranslate();
    if ((languageChanged && isVisible()) || event->type() == QEvent::Show)
        refresh();
    return QWidget::event(event);
}

} // namespace cordon::center
