#include "app/center/diff/change_browser.h"

#include "app/center/diff/change_model.h"
#include "app/center/widgets/cells.h"
#include "app/center/widgets/empty_state.h"
#include "ui_change_browser.h"

#include <QHeaderView>

namespace cordon::center {
namespace {

QString sizesOf(const PathChange &change)
{
    const auto sizeOf = [](const FileState &state) { return QLocale().formattedDataSize(state.size); };
    if (change.before.isFile() && change.after.isFile())
        return ChangeBrowser::tr("Its size went from %1 to %2.").arg(sizeOf(change.before), sizeOf(change.after));
    return ChangeBrowser::tr("Its size is %1.").arg(sizeOf(change.after.isFile() ? change.after : change.before));
}

} // namespace

ChangeBrowser::ChangeBrowser(QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::ChangeBrowser>()), m_model(new ChangeModel(this))
{
    m_ui->setupUi(this);
    m_ui->changes->setModel(m_model);
    m_ui->changes->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_ui->changes->header()->setResizeContentsPrecision(50);
    setFocusProxy(m_ui->changes);
    retranslate();
    m_ui->splitter->setSizes({280, 680});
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
    const auto isSame = [](const PathChange &a, const PathChange &b) {
        return a.path == b.path && a.before == b.before && a.after == b.after && a.newSource == b.newSource;
    };
    if (std::ranges::equal(changes, m_model->changes(), isSame))
        return;
    const QByteArray selected = selectedPath();
    m_model->setChanges(changes, workspace);
    int row = m_model->rowCount() - 1;
    while (row > 0 && changes[m_model->numberAt(row)].path != selected)
        --row;
    m_ui->changes->setCurrentIndex(m_model->index(row, 0));
    if (row < 0)
        showSelectedChange();
}

void ChangeBrowser::retranslate()
{
    m_ui->retranslateUi(this);
    setTitles(tr("Before"), tr("After"));
}

void ChangeBrowser::setTitles(const QString &before, const QString &after)
{
    m_ui->diff->setTitles(before, after);
}

QByteArray ChangeBrowser::selectedPath() const
{
    const QModelIndex current = m_ui->changes->currentIndex();
    return current.isValid() ? m_model->changes()[m_model->numberAt(current.row())].path : QByteArray();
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
    m_comparing.cancel();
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
                      [this, name, obstacle = change.obstacle, sizes = sizesOf(change)](const ChangeDiff &diff) {
                          m_ui->diff->showDiff(diff.text, name);
                          if (!obstacle.isEmpty())
                              m_ui->about->showMessage(Tone::Danger, m_obstacle.arg(name).arg(obstacle).text());
                          else if (diff.omitted != ChangeDiff::Omitted::No)
                              m_ui->about->showMessage(Tone::Info, diff.omissionNote().text() + u' ' + sizes);
                      });
}

} // namespace cordon::center
