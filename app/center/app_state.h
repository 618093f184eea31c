#pragma once

#include "app/center/preferences.h"
#include "app/center/widgets/async_task.h"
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

    /// The requests of all sessions. It stays empty until listenForApprovals().
    [[nodiscard]] ApprovalQueue &approvals() const { return *m_approvals; }
    void listenForApprovals();

    [[nodiscard]] const Preferences &preferences() const { return m_preferences; }
    void changePreferences(const std::function<void(Preferences &)> &change);

    /// What went wrong last with listening for approvals or saving the preferences.
    [[nodiscard]] const std::optional<Error> &trouble() const { return m_trouble; }

signals:
    void changed();
    void workspaceChanged();
    void preferencesChanged();
    void troubleChanged();
    /// A page wants the popup to show this waiting request.
    void answerWanted(quint64 id);
    /// A page needs a workspace, and there is none.
    void workspaceWanted();

private:
    void load(bool alwaysAnnounce);
    void reportTrouble(const Error &error);

    Host m_host;
    QString m_workspace;
    std::optional<Result<Context>> m_loaded;
    QString m_stamp;
    Preferences m_preferences;
    std::optional<Error> m_trouble;
    ApprovalQueue *m_approvals;
    QFileSystemWatcher *m_watcher;
    QTimer m_settle;
    AsyncTask m_loading;
};

} // namespace cordon::center
