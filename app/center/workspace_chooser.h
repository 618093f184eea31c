#pragma once

#include <QComboBox>

namespace cordon::center {

/// The current workspace and the recent ones.
class WorkspaceChooser : public QComboBox {
    Q_OBJECT

public:
    explicit WorkspaceChooser(QWidget *parent = nullptr);

    void setWorkspaces(const QString &current, const QStringList &recent, const QString &home);
    /// Asks for a folder.
    void browse();

signals:
    /// The box still shows the former one, until setWorkspaces().
    void chosen(const QString &folder);

protected:
    void wheelEvent(QWheelEvent *event) override;

private:
    QString m_start;
};

} // namespace cordon::center
