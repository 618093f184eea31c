#pragma once

#include "app/center/approvals/answer_form.h"
#include "app/center/approvals/key_guard.h"

#include <QTimer>

class QButtonGroup;

namespace cordon::center {

class AppState;
namespace Ui {
class ApprovalPopup;
}

/// Shows a waiting request above other windows, for as long as there is one. Closing it denies that request.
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
    /// Why the clocks stand still. Only a pause that was asked for outlasts an answer.
    enum class Pause { None, WhileBusy, Asked };

    void followQueue();
    void turnTo(quint64 id);
    void step(int by);
    void showRequest();
    void showHeadline();
    void showChoices();
    void showCountdown();
    void fitToRequest();
    void growBy(int height);
    void resizeOnScreen(QSize wanted);
    void setPause(Pause pause);
    void holdKeyboard();
    void preview();
    void answer(bool allows);
    void send(const ApprovalAnswer &answer);

    AppState &m_state;
    std::unique_ptr<Ui::ApprovalPopup> m_ui;
    QButtonGroup *m_durations;
    quint64 m_id = 0;
    ApprovalRequest m_request;
    QHash<quint64, AnswerForm::Draft> m_drafts;
    Pause m_pause = Pause::None;
    KeyGuard m_keys;
    QTimer m_arming;
    QTimer m_tick;
    QSize m_fittedSize;
};

} // namespace cordon::center
