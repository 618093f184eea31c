#pragma once

#include "app/center/editing/settings_session.h"
#include "app/center/page.h"

namespace cordon::center {

class JsonView;
class SettingsForm;
namespace Ui {
class SettingsPage;
}

/// A page that edits the user's or a project's settings file: tabs of forms, the JSON view, and saving.
class SettingsPage : public Page {
    Q_OBJECT

public:
    explicit SettingsPage(AppState &state);
    ~SettingsPage() override;

    /// A setting's key shows its row, and a settings file opens in the JSON view.
    void reveal(const QString &subject) override;
    [[nodiscard]] bool hasUnsavedEdits() const override;
    bool save() override;
    void discardEdits() override;

protected:
    [[nodiscard]] SettingsSession &session() { return m_session; }
    SettingsForm *addForm(const Message &title);
    void addTab(QWidget *tab, const Message &title);
    /// Adds the JSON view and, if there is one, the panel beside the tabs. Call it last.
    void finishLayout(QWidget *panel = nullptr, const Message &panelTitle = {});
    /// Gets a subject that is neither a key nor a settings file.
    virtual void revealOther(const QString & /*subject*/) {}

    void refresh() override;
    void retranslate() override;
    void resizeEvent(QResizeEvent *event) override;

private:
    bool openFile(const QString &file);
    void fillScopes();
    void showDraft();
    void showMessage();
    void showButtons();
    void bringIntoView(QWidget *control);

    std::unique_ptr<Ui::SettingsPage> m_ui;
    SettingsSession m_session;
    QList<Message> m_titles;
    JsonView *m_json = nullptr;
    QWidget *m_panel = nullptr;
    Message m_panelTitle;
};

} // namespace cordon::center
