#include "app/center/page_stack.h"

#include <QVBoxLayout>

namespace cordon::center {
namespace {

// With a height for each width, a scroll area would scroll as soon as a page had less than its preferred height.
class PageLayout : public QVBoxLayout {
public:
    using QVBoxLayout::QVBoxLayout;

    [[nodiscard]] int heightForWidth(int width) const override { return minimumHeightForWidth(width); }

    [[nodiscard]] int minimumHeightForWidth(int width) const override
    {
        for (int index = 0; index < count(); ++index) {
            if (!itemAt(index)->isEmpty())
                return itemAt(index)->widget()->layout()->minimumHeightForWidth(width);
        }
        return 0;
    }
};

} // namespace

PageStack::PageStack(QWidget *parent) : QWidget(parent)
{
    (new PageLayout(this))->setContentsMargins({});
}

void PageStack::showPage(QWidget *page)
{
    if (layout()->indexOf(page) < 0)
        layout()->addWidget(page);
    for (QWidget *other : findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        if (other != page)
            other->hide();
    }
    page->show();
}

} // namespace cordon::center
