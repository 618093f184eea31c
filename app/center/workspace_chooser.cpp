#include "app/center/workspace_chooser.h"

#include "app/center/widgets/theme.h"
#include "core/base/paths.h"
#include "core/base/text.h"

#include <QAbstractItemView>
#include <QFileDialog>
#include <QWheelEvent>

namespace cordon::center {

WorkspaceChooser::WorkspaceChooser(QWidget *parent) : QComboBox(parent)
{
    view()->setTextElideMode(Qt::ElideMiddle);
    connect(this, &QComboBox::activated, this, [this](int index) {
        const QString folder = itemData(index).toString();
        setCurrentIndex(0);
        if (index > 0)
            emit chosen(folder);
    });
}

void WorkspaceChooser::setWorkspaces(const QString &current, const QStringList &recent, const QString &home)
{
    m_start = current.isEmpty() ? home : parentOf(current);
    clear();
    QStringList folders = QStringList{current} + recent;
    folders.removeDuplicates();
    for (const QString &folder : std::as_const(folders)) {
        // The end of a path is what tells two projects apart.
        const QString name = fontMetrics().elidedText(visible(withTilde(folder, home)), Qt::ElideLeft, 260);
        addItem(themedIcon("folder"), folder.isEmpty() ? tr("No workspace") : name, folder);
        setItemData(count() - 1, plainToolTip(folder), Qt::ToolTipRole);
    }
    setToolTip(plainToolTip(current));
}

void WorkspaceChooser::browse()
{
    const QString folder = QFileDialog::getExistingDirectory(this, tr("Choose a workspace"), m_start);
    if (!folder.isEmpty())
        emit chosen(folder);
}

void WorkspaceChooser::wheelEvent(QWheelEvent *event)
{
    event->ignore(); // Scrolling past must not change which project is being edited.
}

} // namespace cordon::center
