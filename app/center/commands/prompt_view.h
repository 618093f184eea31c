#pragma once

#include <QWidget>
#include <memory>

namespace cordon::center {

class SettingsSession;
namespace Ui {
class PromptView;
}

/// The prompt that the judge gets in this workspace, and where it comes from.
class PromptView : public QWidget {
    Q_OBJECT

public:
    PromptView(const SettingsSession &session, QWidget *parent);
    ~PromptView() override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    void copyForEditing(const QString &text);

    std::unique_ptr<Ui::PromptView> m_ui;
    const SettingsSession &m_session;
};

} // namespace cordon::center
