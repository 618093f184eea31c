#pragma once

#include <QWidget>

namespace cordon::center {

/// Holds the pages, and needs only as much room as the current one.
class PageStack : public QWidget {
    Q_OBJECT

public:
    explicit PageStack(QWidget *parent = nullptr);

    /// Adds the page if it is new, and hides the others.
    void showPage(QWidget *page);
};

} // namespace cordon::center
