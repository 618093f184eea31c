#pragma once

#include <QIcon>
#include <QWidget>

class QAbstractItemView;
class QLabel;
class QPushButton;

namespace cordon::center {

/// What an empty view shows: why it is empty, and the next step.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    explicit EmptyState(QWidget *parent = nullptr);

    /// One that lies over `view`, which owns it, whenever the view's model has no rows. Set the model first.
    static EmptyState *over(QAbstractItemView *view);

    /// `icon` is a name for themedIcon(); like the others it may be empty. Without `action` there is no button.
    void setContent(const QString &icon, const QString &title, const QString &text = {}, const QString &action = {});

signals:
    void actionTriggered();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void showWhatFits();

    bool m_hasIcon = false;
    QIcon m_icon;
    QWidget *m_iconSpace;
    QLabel *m_title;
    QLabel *m_text;
    QPushButton *m_button;
};

} // namespace cordon::center
