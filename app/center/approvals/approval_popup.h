#pragma once

#include "core/approval/question.h"

#include <QDeadlineTimer>
#include <QTimer>
#include <QWidget>
#include <memory>

class QKeyEvent;
class QPushButton;

namespace cordon::center {

class AppState;
namespace Ui {
class ApprovalPopup;
}

/// Shows the oldest waiting request above other windows, for as long as there is one. Closing it denies that request.
class ApprovalPopup : public QWidget {
    Q_OBJECT

public:
    explicit ApprovalPopup(AppState &state);
    ~ApprovalPopup() override;

    /// Takes the focus, which it never does unasked.
    void bringForward();

signals:
    void trustChangesWanted(const QString &workspace);

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void followQueue();
    void turnTo(quint64 id);
    void showRequest();
    void showHeadline();
    void showWhatIsKept();
    void showCountdown();
    void fitHeight();
    void setArmed(bool armed);
    void holdKeyboard();
    [[nodiscard]] bool isStray(const QWidget *receiver, const QKeyEvent &key);
    [[nodiscard]] QStringList editedRules() const;
    [[nodiscard]] QStringList rulesFor(AnswerScope scope) const;
    [[nodiscard]] QPushButton *buttonFor(AnswerScope scope) const;
    void preview();
    void answer(AnswerScope scope);

    AppState &m_state;
    std::unique_ptr<Ui::ApprovalPopup> m_ui;
    quint64 m_id = 0;
    ApprovalRequest m_request;
    QTimer m_arming;
    QTimer m_tick;
    QDeadlineTimer m_keyboardHeld;
};

} // namespace cordon::center
