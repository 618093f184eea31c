#pragma once

#include "app/center/page.h"
#include "app/center/widgets/async_task.h"
#include "core/background/run_list.h"

#include <QTimer>
#include <map>

class QKeyEvent;
class QTreeWidgetItem;

namespace cordon::center {

class EmptyState;
class ProcessesView;
class Terminal;
class WindowRun;
namespace Ui {
class RunPage;
}

/// Runs what the user types, and lists it among the commands that are running anywhere.
class RunPage : public Page {
    Q_OBJECT

public:
    explicit RunPage(AppState &state);
    ~RunPage() override;

    /// Puts this command into the field.
    void reveal(const QString &subject) override;
    /// There is nothing to save here, so Ctrl+S opens the presets.
    bool save() override;
    bool confirmClosing() override;

protected:
    void refresh() override;
    void retranslate() override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool handleKey(const QKeyEvent &key);
    void recall(int step);
    void showInputState();
    void start();
    void stop();
    void loadOthers();
    void showRuns();
    void showOwn(QTreeWidgetItem *row, const WindowRun &run) const;
    void showSelection();
    void pullOutput();
    [[nodiscard]] WindowRun *selectedOwn() const;
    [[nodiscard]] const RunInfo *selectedOther() const;

    std::unique_ptr<Ui::RunPage> m_ui;
    EmptyState *m_empty;
    ProcessesView *m_processes;
    std::map<int, std::unique_ptr<WindowRun>> m_own; // By number; a row's key is that, or another run's id.
    int m_lastNumber = 0;
    QList<RunInfo> m_others;
    QStringList m_history;
    qsizetype m_recalled = 0;
    QVariant m_shownKey;
    std::unique_ptr<Terminal> m_storedOutput; // Of another program's run in the background.
    qint64 m_shownBytes = 0;
    QTimer m_outputTick;
    QTimer m_listTick;
    AsyncTask m_listing;
};

} // namespace cordon::center
