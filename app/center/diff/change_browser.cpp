#include "app/center/diff/change_browser.h"

#include "app/center/diff/change_model.h"
#include "app/center/widgets/cells.h"
#include "app/center/widgets/empty_state.h"
#include "ui_change_browser.h"

#include <QHeaderView>

namespace cordon::center {

ChangeBrowser::ChangeBrowser(QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::ChangeBrowser>()), m_model(new ChangeModel(this))
{
    m_ui->setupUi(this);
    m_ui->changes->setModel(m_model);
    m_ui->changes->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_ui->diff->setTitles(tr("Before"), tr("After"));
    m_ui->splitter->setSizes({300, 660});
    m_empty = EmptyState::over(m_ui->changes);
    showSelectedChange();
    connect(m_ui->changes->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &ChangeBrowser::showSelectedChange);
}

ChangeBrowser::~ChangeBrowser() = default;

void ChangeBrowser::showChanges(const QList<PathChange> &changes, const QString &workspace, Comparer compare,
                                const Message &obstacle)
{
    m_workspace = workspace;
    m_compare = std::move(compare);
    m_obstacle = obstacle;
    m_model->setChanges(changes, workspace);
    m_ui->changes->setCurrentIndex(m_model->index(0, 0));
    m_ui->changes->setFocus();
}

void ChangeBrowser::setEmptyText(const QString &icon, const QString &text)
{
    m_empty->setContent(icon, text);
}

bool ChangeBrowser::hasRows() const
{
    return m_model->rowCount() > 0;
}

void ChangeBrowser::showSelectedChange()
{
    const QModelIndex current = m_ui->changes->currentIndex();
    m_ui->diff->showDiff({}, {});
    m_ui->changePane->setVisible(current.isValid());
    if (!current.isValid())
        return;
    const qsizetype number = m_model->numberAt(current.row());
    const PathChange &change = m_model->changes()[number];
    const QString name = change.name(m_workspace);
    m_ui->name->setText(excerpt(name));
    m_ui->detail->setText(change.detail(m_workspace).text());
    m_ui->about->clear();
    m_comparing.start([compare = m_compare, number] { return compare(number); },
                      [this, name, obstacle = change.obstacle](const ChangeDiff &diff) {
                          m_ui->diff->showDiff(diff.text, name);
                          if (!obstacle.isEmpty())
                              m_ui->about->showMessage(Tone::Danger, m_obstacle.arg(name).arg(obstacle).text());
                          else if (diff.omitted != ChangeDiff::Omitted::No)
                              m_ui->about->showMessage(Tone::Info, diff.omissionNote().text());
                      });
}

} // namespace cordon::center
