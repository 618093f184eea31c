#pragma once

#include "app/center/preferences.h"
#include "app/center/widgets/async_task.h"
#include "core/doctor/protection.h"
#include "core/workspace/context.h"

#include <QTimer>

class QFileSystemWatcher;

namespace cordon {
class ApprovalQueue;
}

namespace cordon::center {

/// What all pages show: one workspace and the settings in force there, kept in step with the files.
class AppState : public QObject {
    Q_OBJECT

public:
    /// `workspace` is a real path, or empty for none.
    AppState(Host host, QString workspace);

    [[nodiscard]] const Host &host() const { return m_host; }
    [[nodiscard]] const QString &workspace() const { return m_workspace; }
    void setWorkspace(const QString &workspace);

    /// Null while a workspace first loads, and when its settings do not load. It lasts until changed().
    [[nodiscard]] const Context *context() const { return m_loaded && *m_loaded ? &**m_loaded : nullptr; }
    /// Why the settings do not load, or null. The window shows it above every page.
    [[nodiscard]] const Error *error() const { return m_loaded && !*m_loaded ? &m_loaded->error() : nullptr; }

    /// Loads again in the background, then emits changed(). Call it after saving settings or changing trust.
    void reload() { load(true); }
    /// As reload(), but silent if neither a settings file nor the state of trust differs.
    void checkForChanges() { load(false); }

    /// Null until examine() has ended for this workspace.
    [[nodiscard]] const Protection *protection() const { return m_protection ? &*m_protection : nullptr; }
    [[nodiscard]] std::optional<ProtectionVerdict> verdict() const;
    [[nodiscard]] bool isExamining() const { return m_examining.isBusy(); }
    /// Tries the sandbox and checks the agents in the background, then emits examined().
    void examine();

    /// The requests of all sessions. It stays empty until listenForApprovals().
    [[nodiscard]] ApprovalQueue &approvals() const { return *m_approvals; }
    void listenForApprovals();

    [[nodiscard]] const Preferences &preferences() const { return m_preferences; }
    void changePreferences(const std::function<void(Preferences &)> &change);

    /// What went wrong last with listening for approvals or saving the preferences.
    [[nodiscard]] const std::optional<Error> &trouble() const { return m_trouble; }
    void reportTrouble(const Error &error);

signals:
    void changed();
    void workspaceChanged();
    void examined();
    void preferencesChanged();
    void troubleChanged();
    void missed(const cordon::center::MissedRequest &request);
    /// A page wants the popup to show this waiting request.
    void answerWanted(quint64 id);
    /// A page needs a workspace, and there is none.
    void workspaceWanted();

private:
    void load(bool alwaysAnnounce);
    void noteEnd(quint64 id, bool wasMissed);

    Host m_host;
    QString m_workspace;
    std::optional<Result<Context>> m_loaded;
    QString m_stamp;
    Preferences m_preferences;
    std::optional<Error> m_trouble;
    ApprovalQueue *m_approvals;
    QFileSystemWatcher *m_watcher;
    QTimer m_settle;
    std::optional<Protection> m_protection;
    QHash<quint64, MissedRequest> m_waiting; // The queue has forgotten a request by the time that it reports its end.
    AsyncTask m_loading;
    AsyncTask m_examining;
};

} // namespace cordon::center
