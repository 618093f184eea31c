#include "app/center/preview/preview_run.h"

#include "app/center/widgets/async_task.h"
#include "app/i18n/language.h"
#include "core/base/child_setup.h"
#include "core/base/json.h"
#include "core/process/signal_catcher.h"
#include "core/rehearsal/apply.h"
#include "core/run/request.h"

#include <QCoreApplication>
#include <QTimer>
#include <csignal>

namespace cordon::center {

PreviewRun::PreviewRun(Host host, const PreviewRequest &request) : QObject(qApp), m_host(std::move(host))
{
    QStringList arguments{"rehearse",    "--json",          "--agent",   windowAgentName,
                          "--workspace", request.workspace, "--timeout", QString::number(limitSeconds)};
    arguments << "--folder=" + (request.folder.isEmpty() ? request.workspace : request.folder)
              << "--session=" + request.session << "--command=" + request.command;
    for (const QString &assignment : request.assignments)
        arguments << "--env=" + assignment;

    QProcessEnvironment environment = m_host.environment;
    environment.insert(languageVariable, installedLanguage());
    m_process.setProcessEnvironment(environment);
    m_process.setWorkingDirectory("/");
    m_process.setStandardInputFile(QProcess::nullDevice());
    setChildSetup(m_process, [] { ::setsid(); });
    connect(&m_process, &QProcess::finished, this, &PreviewRun::finish);
    connect(
        &m_process, &QProcess::errorOccurred, this,
        [this](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart)
                finish();
        },
        Qt::QueuedConnection);
    m_process.start(siblingProgram("cordon"), arguments);
}

PreviewRun::~PreviewRun()
{
    m_process.disconnect(this);
    m_process.kill();
    m_process.waitForFinished();
}

void PreviewRun::finish()
{
    m_hasEnded = true;
    const QByteArray json = m_process.readAllStandardOutput();
    m_id = stringAt(parseJson(json).valueOr({}), "id");
    QStringList notices = QString::fromUtf8(m_process.readAllStandardError()).split(u'\n', Qt::SkipEmptyParts);
    for (QString &notice : notices)
        notice = notice.section("cordon: ", 1);
    if (json.isEmpty() && notices.isEmpty())
        notices << m_process.errorString();
    if (m_leftover)
        cleanUp();
    else
        emit ended(json, notices.join(u'\n'));
}

void PreviewRun::release(Leftover leftover)
{
    m_leftover = leftover;
    if (m_hasEnded)
        return cleanUp();
    // Again and again, since the signal is ignored until the command has started.
    auto *reminder = new QTimer(this);
    reminder->callOnTimeout([this] {
        if (const auto process = static_cast<pid_t>(m_process.processId()); process > 0)
            ::kill(process, stopRequestSignal);
    });
    reminder->start(100);
}

void PreviewRun::cleanUp()
{
    if (m_leftover == Leftover::Keep || m_id.isEmpty())
        return deleteLater();
    // One that cannot be removed now goes with the store's limits.
    (new AsyncTask(this))
        ->start([host = m_host, id = m_id] { return discardRehearsal(host, id); },
                [this](const RehearsalStep &) { deleteLater(); });
}

} // namespace cordon::center
