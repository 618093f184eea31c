#pragma once

#include <QWidget>

namespace cordon::center {

class AppState;

/// One entry of the sidebar; page_list.cpp lists them. The window supplies the title, the outer margins and the
/// message about settings that do not load. A page is created when it is first opened.
class Page : public QWidget {
    Q_OBJECT

public:
    explicit Page(AppState &state);

    /// Another page sent the user here with something to show: a key, a path, a command, a session.
    virtual void reveal(const QString & /*subject*/) {}

    [[nodiscard]] virtual bool hasUnsavedEdits() const { return false; }
    /// What Ctrl+S does, on any keyboard layout. False if the edits are still unsaved.
    virtual bool save() { return true; }
    virtual void discardEdits() {}
    /// Offers to save or discard unsaved edits; false if the user stays. The window asks before it shows another
    /// page or workspace, and before it closes.
    bool confirmLeaving();
    /// Whether the window may close, after asking about work that this would end. Hidden pages are asked too.
    virtual bool confirmClosing() { return true; }

signals:
    /// Asks the window to open the page of that `--page` name, and to pass it `subject`.
    void navigate(const QString &page, const QString &subject = {});

protected:
    [[nodiscard]] AppState &state() const { return m_state; }
    /// Shows the state anew: whenever the page appears, and while it is visible, when the state or the language
    /// changes. state().context() may be null.
    virtual void refresh() {}
    /// Sets the fixed texts: before the page first appears, and when the language changes.
    virtual void retranslate() = 0;

    bool event(QEvent *event) override;

private:
    AppState &m_state;
};

} // namespace cordon::center
