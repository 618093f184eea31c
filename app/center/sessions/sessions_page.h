#pragma once

#include "app/center/page.h"

#include <QTimer>

#include <memory>

namespace cordon::center {

class EmptyState;
class SessionModel;
class SessionView;
namespace Ui {
class SessionsPage;
}

/// What each agent did: the list of sessions, and one of them opened.
class SessionsPage : public Page {
    Q_OBJECT

public:
    explicit SessionsPage(AppState &state);
    ~SessionsPage() override;

    /// What reveal() takes to open this session, with this run selected.
    [[nodiscard]] static QString subjectFor(const QString &session, const QString &run = {});
    void reveal(const QString &subject) override;

protected:
    void refresh() override;
    void retranslate() override;

private:
    void catchUp();
    void applyFilter();
    void showList();

    std::unique_ptr<Ui::SessionsPage> m_ui;
    SessionModel *m_model;
    SessionView *m_view = nullptr;
    EmptyState *m_empty = nullptr;
    QString m_current; // The list keeps its place on this session.
    QTimer m_live;
};

} // namespace cordon::center
