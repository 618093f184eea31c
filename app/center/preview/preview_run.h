#pragma once

#include "core/base/host.h"

#include <QProcess>

namespace cordon::center {

/// What to rehearse.
struct PreviewRequest {
    QString command;
    QString workspace;
    QString folder; ///< Empty for the workspace.
    QString session;
    QStringList assignments;
};

/// One `cordon rehearse --json` in a child process. It belongs to the application, so that closing a preview never
/// waits for its command.
class PreviewRun : public QObject {
    Q_OBJECT

public:
    static constexpr int limitSeconds = 300;

    PreviewRun(Host host, const PreviewRequest &request);
    ~PreviewRun() override;

    enum class Leftover { Discard, Keep };
    /// Stops the command if it still runs. The object then deletes itself.
    void release(Leftover leftover);

signals:
    /// `notices` is what Cordon said about the run, in the window's language.
    void ended(const QByteArray &json, const QString &notices);

private:
    void finish();
    void cleanUp();

    Host m_host;
    QProcess m_process;
    QString m_id;
    bool m_hasEnded = false;
    std::optional<Leftover> m_leftover;
};

} // namespace cordon::center
