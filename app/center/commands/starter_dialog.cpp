#include "app/center/commands/starter_dialog.h"

#include "app/center/diff/diff_view.h"
#include "app/center/widgets/code_view.h"
#include "core/editing/draft.h"
#include "core/editing/starter.h"
#include "core/formats/diff.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>
#include <QVBoxLayout>

namespace cordon::center {

StarterDialog::StarterDialog(const StarterUpdate &update, const SettingsDraft &before, const SettingsDraft &after,
                             QWidget *parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Newer starter rules"));
    auto *explanation = new QLabel(
        tr("Groups that you can switch take the place of the old starter list in your file. Your preset and your own rules stay."),
        this);
    explanation->setWordWrap(true);

    auto *tabs = new QTabWidget(this);
    auto *diff = new DiffView(tabs);
    diff->setTitles(tr("Now"), tr("After the change"));
    diff->showDiff(diffTexts(before.bytes(), after.bytes(), -1), before.origin().file);
    diff->setAccessibleName(tr("Your settings"));
    tabs->addTab(diff, diff->accessibleName());
    const auto addRules = [tabs](const QString &title, const QStringList &rules) {
        auto *view = new CodeView(tabs);
        view->showText(rules.join(u'\n'));
        view->setAccessibleName(title.arg(rules.size()));
        tabs->addTab(view, view->accessibleName());
    };
    addRules(tr("Newly allowed (%1)"), update.newlyAllowed);
    addRules(tr("Newly asked about (%1)"), update.newlyAsked);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(tr("Use these rules"), QDialogButtonBox::AcceptRole)->setObjectName("use");
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(18, 18, 18, 18);
    column->addWidget(explanation);
    column->addWidget(tabs, 1);
    column->addWidget(buttons);
    resize(860, 540);
}

} // namespace cordon::center
