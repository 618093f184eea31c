#pragma once

#include "app/center/terminal/pseudo_terminal.h"
#include "app/center/terminal/terminal.h"
#include "core/base/host.h"

#include <QDateTime>
#include <QLocalSocket>
#include <QProcess>
#include <QTemporaryFile>
#include <QTimer>

namespace cordon::center {

/// A command that was typed into the window, as a child process on a terminal of its own. Destroying it ends the
/// command.
class WindowRun : public QObject {
    Q_OBJECT

public:
    enum class Way {
        UnderPolicy, ///< Through `cordon run`, like an agent's.
        Direct,      ///< Through cordon-direct: on the host with no review, but audited.
    };

    static Result<std::unique_ptr<WindowRun>> start(const Host &host, const QString &workspace, const QString &command,
                                                    Way way, QSize terminalSize);
    WindowRun(QString command, Way way, QSize terminalSize);
    ~WindowRun() override;

    /// SIGTERM, and SIGKILL if that does not end it.
    void stop();

    [[nodiscard]] const QString &command() const { return m_command; }
    [[nodiscard]] Way way() const { return m_way; }
    [[nodiscard]] const QDateTime &started() const { return m_started; }
    /// Also after it has ended.
    [[nodiscard]] qint64 processId() const { return m_processId; }
    [[nodiscard]] bool isRunning() const { return m_process.state() != QProcess::NotRunning; }
    /// Once it has ended, as `cordon run --report` writes it: `run`, `outcome`, `status`, `sandboxed`.
    [[nodiscard]] const nlohmann::json &report() const { return *m_report; }

    [[nodiscard]] Terminal &terminal() { return m_terminal; }

signals:
    void ended();

private:
    Result<> createReportFile(const Host &host);
    Result<> startUnderPolicy(const Host &host, const QString &workspace);
    Result<> startDirectly(const Host &host, const QString &workspace);
    Result<> launch(const QString &program, const QStringList &arguments);
    void sendSignal(int number, bool toGroup);
    void finish();

    QString m_command;
    Way m_way;
    QDateTime m_started = QDateTime::currentDateTimeUtc();
    qint64 m_processId = -1;
    Terminal m_terminal;
    PseudoTerminal m_device;
    std::unique_ptr<nlohmann::json> m_report;
    QTemporaryFile m_reportFile;
    QLocalSocket m_directRequest;
    QTimer m_stopReminder;
    QTimer m_grace;
    QProcess m_process;
};

} // namespace cordon::center
