#include "app/center/app_state.h"

#include "app/center/approvals/request_view.h"
#include "core/approval/queue.h"
#include "core/audit/redact.h"
#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/editing/last_good.h"
#include "core/settings/locations.h"
#include "core/workspace/first_start.h"
#include "platform/platform.h"

#include <QFileSystemWatcher>

namespace cordon::center {
namespace {

struct LoadedState {
    Result<Context> context;
    QString stamp; ///< Differs whenever something that the context came from does.
    QStringList toWatch;
};

LoadedState loadState(const Host &host, const QString &workspace)
{
    // Stamped before loading, so that an edit in between is seen as a change next time.
    QString stamp;
    QStringList toWatch{workspace, host.dataFolder, host.dataFolder + "/trust"};
    for (const QString &file : settingsAndPromptFiles(host, workspace)) {
        if (const auto content = readFileIfPresent(file, 16 << 20); content && *content)
            stamp += file + sha256(**content);
        toWatch << file << parentOf(file) << parentOf(realPath(file));
    }
    keepLastGoodSettings(host);
    Result<Context> context = withUndoChecked(loadContext(host, workspace), platformBackend());
    stamp += context ? trustStateName(context->trust.state) + trustStateName(context->trust.forSettings())
                     : context.error().message().english();
    toWatch.removeDuplicates();
    toWatch.removeIf([](const QString &path) { return path.isEmpty() || !pathExists(realPath(path)); });
    return {std::move(context), stamp, toWatch};
}

} // namespace

AppState::AppState(Host host, QString workspace)
    : m_host(std::move(host)), m_workspace(std::move(workspace)), m_preferences(Preferences::load(m_host)),
      m_approvals(new ApprovalQueue(m_host, DecidedBy::Window, this)), m_watcher(new QFileSystemWatcher(this))
{
    connect(m_approvals, &ApprovalQueue::failed, this, &AppState::reportTrouble);
    connect(m_approvals, &ApprovalQueue::added, this, [this](quint64 id) {
        const ApprovalRequest &request = m_approvals->find(id)->request;
        m_waiting[id] = {QDateTime::currentDateTimeUtc(), askerOf(request), redacted(request.about()).left(300)};
    });
    connect(m_approvals, &ApprovalQueue::removed, this, [this](quint64 id, ApprovalQueue::Outcome outcome) {
        noteEnd(id, outcome == ApprovalQueue::Outcome::TimedOut);
    });

    m_settle.setSingleShot(true);
    m_settle.setInterval(200);
    connect(&m_settle, &QTimer::timeout, this, &AppState::checkForChanges);
    const auto checkSoon = [this] {
        if (!m_settle.isActive())
            m_settle.start();
    };
    connect(m_watcher, &QFileSystemWatcher::fileChanged, this, checkSoon);
    connect(m_watcher, &QFileSystemWatcher::directoryChanged, this, checkSoon);
    reload();
}

void AppState::setWorkspace(const QString &workspace)
{
    if (workspace == m_workspace)
        return;
    m_workspace = workspace;
    m_loaded.reset();
    m_protection.reset();
    m_examining.cancel();
    reload();
    emit workspaceChanged();
    emit changed();
}

std::optional<ProtectionVerdict> AppState::verdict() const
{
    if (!m_protection || !m_loaded)
        return std::nullopt;
    return m_protection->verdict(context() ? &context()->settings : nullptr);
}

void AppState::examine()
{
    if (!m_loaded)
        return;
    m_examining.start(
        [host = m_host, workspace = m_workspace, loaded = context() ? std::optional(*context()) : std::nullopt] {
            return Protection::examine(host, platformBackend(), workspace, loaded);
        },
        [this](Protection protection) {
            m_protection = std::move(protection);
            emit examined();
        });
}

void AppState::noteEnd(quint64 id, bool wasMissed)
{
    constexpr qsizetype mostKept = 99;
    const MissedRequest request = m_waiting.take(id);
    if (!wasMissed)
        return;
    changePreferences([&](Preferences &preferences) {
        preferences.missed = preferences.missed.mid(std::max<qsizetype>(preferences.missed.size() + 1 - mostKept, 0));
        preferences.missed << request;
    });
    emit missed(request);
}

void AppState::listenForApprovals()
{
    if (const Result<> started = m_approvals->start(); !started)
        reportTrouble(started.error());
}

void AppState::changePreferences(const std::function<void(Preferences &)> &change)
{
    change(m_preferences);
    if (const Result<> saved = m_preferences.save(m_host); !saved)
        reportTrouble(saved.error());
    emit preferencesChanged();
}

void AppState::reportTrouble(const Error &error)
{
    m_trouble = error;
    emit troubleChanged();
}

void AppState::load(bool alwaysAnnounce)
{
    if (alwaysAnnounce) {
        m_stamp.clear();
    } else if (m_loading.isBusy()) {
        m_settle.start();
        return;
    }
    m_loading.start([host = m_host, workspace = m_workspace] { return loadState(host, workspace); },
                    [this](LoadedState loaded) {
                        const QStringList watched = m_watcher->files() + m_watcher->directories();
                        for (const QString &path : watched) {
                            if (!loaded.toWatch.removeOne(path))
                                m_watcher->removePath(path);
                        }
                        // What is watched only from now on may have changed since it was read.
                        if (!loaded.toWatch.isEmpty() && m_watcher->addPaths(loaded.toWatch) != loaded.toWatch)
                            m_settle.start();
                        if (std::exchange(m_stamp, loaded.stamp) == loaded.stamp)
                            return;
                        m_loaded = std::move(loaded.context);
                        emit changed();
                    });
}

} // namespace cordon::center
