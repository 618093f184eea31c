#pragma once

#include <QListWidget>

namespace cordon::center {

/// The pages, one a row, in the order of pageList().
class Sidebar : public QListWidget {
    Q_OBJECT

public:
    explicit Sidebar(QWidget *parent = nullptr);

    void retranslate();
    /// A short mark beside a page that needs attention; empty for none.
    void setMark(const QString &page, const QString &mark);

    [[nodiscard]] QSize sizeHint() const override;
};

} // namespace cordon::center
