#pragma once

#include "core/audit/filter.h"

#include <QTimer>
#include <QWidget>

#include <memory>

namespace cordon::center {

namespace Ui {
class AuditFilters;
}

/// The search field and the choices above the audit log.
class AuditFilters : public QWidget {
    Q_OBJECT

public:
    explicit AuditFilters(QWidget *parent = nullptr);
    ~AuditFilters() override;

    [[nodiscard]] AuditFilter filter() const;

    /// The one that the choice of workspaces offers.
    void setCurrentWorkspace(const QString &workspace);
    void showOnlySession(const QString &session);
    void showOnlyAgent(const QString &agent);
    void showOnlyWorkspace(const QString &workspace);
    /// Takes every other choice back.
    void searchFor(const QString &text);
    void retranslate();

signals:
    void changed();

private:
    void announce();

    std::unique_ptr<Ui::AuditFilters> m_ui;
    QString m_session;
    QTimer m_typing;
};

} // namespace cordon::center
