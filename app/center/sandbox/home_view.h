#pragma once

#include "app/center/widgets/async_task.h"
#include "core/sandbox/home_entries.h"

#include <QTreeWidget>

namespace cordon::center {

class EmptyState;
class SettingsSession;

/// What HOME looks like from inside the sandbox under the settings being edited, and why each entry is there.
class HomeView : public QTreeWidget {
    Q_OBJECT

public:
    HomeView(const SettingsSession &session, QWidget *parent);

protected:
    void showEvent(QShowEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void survey();
    void showEntries(const Result<QList<HomeEntry>> &entries, const QString &home);
    static QString accessText(HomeEntry::Kind kind);

    const SettingsSession &m_session;
    EmptyState *m_empty;
    AsyncTask m_surveying;
};

} // namespace cordon::center
