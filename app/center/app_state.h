#pragma once

#include "app/center/widgets/job.h"
#include "core/workspace/context.h"

#include <QTimer>

class QFileSystemWatcher;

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

signals:
    void changed();
    void workspaceChanged();

private:
    void load(bool alwaysAnnounce);

    Host m_host;
    QString m_workspace;
    std::optional<Result<Context>> m_loaded;
    QString m_stamp;
    QFileSystemWatcher *m_watcher;
    QTimer m_settle;
    Job m_loading;
};

} // namespace cordon::center
