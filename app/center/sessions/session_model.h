#pragma once

#include "app/center/sessions/session_text.h"
#include "app/center/widgets/async_task.h"
#include "core/undo/session_list.h"

#include <QAbstractListModel>
#include <QTimer>

namespace cordon::center {

/// The sessions, from the one that was active last. It lists them at once, and counts what each did when its row is
/// first shown.
class SessionModel : public QAbstractListModel {
    Q_OBJECT

public:
    struct Summary {
        AuditSnapshot::File log; ///< As it was when it was counted.
        QString title;
        QString period;
        QList<SessionText::Fact> facts;
    };

    SessionModel(Host host, QObject *parent);

    /// An empty workspace stands for all. `since` is in milliseconds since 1970.
    void setFilter(const QString &workspace, qint64 since);
    /// Reads the list again in the background, unless that is under way.
    void catchUp();
    void retranslate();

    [[nodiscard]] bool isLoaded() const { return m_isLoaded; }
    [[nodiscard]] bool hasAnySession() const { return !m_all.isEmpty(); }
    [[nodiscard]] const std::optional<Error> &problem() const { return m_problem; }
    [[nodiscard]] const SessionHead &headAt(int row) const { return m_shown[row]; }
    /// It has no facts until they are counted.
    [[nodiscard]] Summary summaryAt(int row) const;

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;

signals:
    void loaded();

private:
    void applyFilter();
    void countWanted();

    Host m_host;
    QString m_workspace;
    qint64 m_since = 0;
    AuditSnapshot m_logs;
    QList<SessionHead> m_all;
    QList<SessionHead> m_shown;
    QHash<QString, Summary> m_summaries;
    std::optional<Error> m_problem;
    bool m_isLoaded = false;
    mutable QList<SessionHead> m_wanted; // In the order in which they were shown.
    mutable QTimer m_countSoon;
    AsyncTask m_listing;
    AsyncTask m_counting;
};

} // namespace cordon::center
