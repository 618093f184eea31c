#pragma once

#include <QListWidget>

namespace cordon::center {

/// The pages, one a row, in the order of pageList().
class Sidebar : public QListWidget {
    Q_OBJECT

public:
    explicit Sidebar(QWidget *parent = nullptr);

    void retranslate();
    /// Shows only the icons.
    void setCompact(bool isCompact);
    /// A short mark beside a page that needs attention; empty for none.
    void setMark(const QString &page, const QString &mark);

private:
    bool m_isCompact = false;
};

} // namespace cordon::center
