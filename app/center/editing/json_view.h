#pragma once

#include <QWidget>
#include <memory>

namespace cordon::center {

class SettingsSession;
namespace Ui {
class JsonView;
}

/// The draft as text, with its error at its line, or else its warnings.
class JsonView : public QWidget {
    Q_OBJECT

public:
    JsonView(SettingsSession &session, QWidget *parent);
    ~JsonView() override;

    void goToError();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    void takeText();

    std::unique_ptr<Ui::JsonView> m_ui;
    SettingsSession &m_session;
    QString m_text; // What the editor holds.
    bool m_isFilling = false;
};

} // namespace cordon::center
