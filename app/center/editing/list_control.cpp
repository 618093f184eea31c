#include "app/center/editing/list_control.h"

#include "app/center/app_state.h"
#include "app/center/editing/wording.h"
#include "app/center/widgets/theme.h"
#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/guard/review.h"
#include "ui_list_control.h"

#include <QFileDialog>
#include <QShortcut>

namespace cordon::center {
namespace {

constexpr int removeColumn = 2;
constexpr int mostListRows = 10;

QString promptFor(const SettingKey &key)
{
    switch (key.kind) {
    case TextKind::Rule:
        return ListControl::tr("Add or find a rule");
    case TextKind::Path:
        return ListControl::tr("Add or find a path");
    case TextKind::Host:
    case TextKind::CredentialScope:
        return ListControl::tr("Add or find a host");
    case TextKind::Plain:
    case TextKind::Program:
    case TextKind::Variable:
    case TextKind::CredentialVariable:
    case TextKind::Url:
    case TextKind::Toolchain:
        return key.type() == KeyType::Ports ? ListControl::tr("Add or find a port")
                                            : ListControl::tr("Add or find a name");
    }
    Q_UNREACHABLE();
}

} // namespace

ListControl::ListControl(SettingsSession &session, const SettingKey &key, QWidget *parent)
    : SettingControl(session, key, parent), m_ui(std::make_unique<Ui::ListControl>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->input);
    m_ui->list->header()->setStretchLastSection(false);
    m_ui->list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_ui->list->setColumnCount(removeColumn + 1);
    m_ui->list->header()->setMinimumSectionSize(0);
    for (const int column : {1, removeColumn})
        m_ui->list->header()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    connect(m_ui->list, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem *item, int column) {
        // The removal is deferred, because it deletes an item that the view is still using.
        if (column == removeColumn && !item->icon(removeColumn).isNull())
            QTimer::singleShot(0, this, &ListControl::removeSelected);
    });
    m_ui->browse->setIcon(themedIcon("folder"));
    m_ui->browse->setVisible(key.kind == TextKind::Path);
    m_ui->browse->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);

    connect(m_ui->input, &QLineEdit::returnPressed, this, &ListControl::addInput);
    connect(m_ui->add, &QPushButton::clicked, this, &ListControl::addInput);
    connect(m_ui->remove, &QPushButton::clicked, this, &ListControl::removeSelected);
    connect(new QShortcut(QKeySequence::Delete, m_ui->list, nullptr, nullptr, Qt::WidgetShortcut),
            &QShortcut::activated, this, &ListControl::removeSelected);
    connect(m_ui->list, &QTreeWidget::itemSelectionChanged, this, &ListControl::updateButtons);
    connect(m_ui->list, &QTreeWidget::itemChanged, this,
            [this](QTreeWidgetItem *item) { replace(m_ui->list->indexOfTopLevelItem(item), item->text(0).trimmed()); });
    connect(m_ui->input, &QLineEdit::textChanged, this, [this] {
        filter();
        emit touched({});
    });
    connect(m_ui->browse, &QToolButton::clicked, this, [this, &session] {
        const QString &home = session.state().host().home;
        if (const QString folder = QFileDialog::getExistingDirectory(this, {}, home); !folder.isEmpty())
            submit({SettingsEdit::add(this->key().name, withTilde(folder, home))});
    });
}

ListControl::~ListControl() = default;

void ListControl::display(const SettingView &view)
{
    const QSignalBlocker quiet(m_ui->list);
    m_ui->retranslateUi(this);
    m_ui->list->setAccessibleName(key().title.text());
    m_ui->input->setAccessibleName(tr("New entry of “%1”").arg(key().title.text()));
    m_ui->input->setPlaceholderText(promptFor(key()));
    m_ui->input->setEnabled(view.lock == SettingView::Lock::None);
    m_ui->browse->setEnabled(view.lock == SettingView::Lock::None);
    if (view.entries.size() != m_entries.size())
        m_ui->list->clearSelection();
    m_entries = view.entries;
    fill();
}

// Searching is not an edit, so a text that finds something does not count.
bool ListControl::hasInput() const
{
    const QString text = m_ui->input->text().trimmed();
    return !text.isEmpty() && std::ranges::none_of(m_entries, [&](const ListedEntry &listed) {
        return listed.entry.text.contains(text, Qt::CaseInsensitive);
    });
}

// A search that found nothing must not become an entry by being left there.
bool ListControl::commitInput()
{
    emit touched(tr("This text is not in the list yet. Press Enter to add it, or clear the field."));
    return false;
}

void ListControl::addInput()
{
    const QString text = m_ui->input->text().trimmed();
    if (text.isEmpty() || !submit({SettingsEdit::add(key().name, text)}))
        return;
    dropInput();
    m_ui->input->setFocus();
    for (int row = 0; row < m_entries.size(); ++row) {
        if (isOwn(m_entries[row]) && m_entries[row].entry.text == text)
            m_ui->list->scrollToItem(m_ui->list->topLevelItem(row));
    }
}

void ListControl::dropInput()
{
    m_ui->input->clear();
}

void ListControl::setRemarks(const QHash<QString, QString> &remarks)
{
    m_remarks = remarks;
    fill();
}

// Items are reused, which keeps the scroll position, and the item that is being edited alive.
void ListControl::fill()
{
    QTreeWidget *list = m_ui->list;
    const QSignalBlocker quiet(list);
    while (list->topLevelItemCount() > m_entries.size())
        delete list->takeTopLevelItem(list->topLevelItemCount() - 1);
    for (int row = 0; row < m_entries.size(); ++row)
        describe(row < list->topLevelItemCount() ? *list->topLevelItem(row) : *new QTreeWidgetItem(list),
                 m_entries[row]);
    list->setVisible(!m_entries.isEmpty());
    m_ui->remove->setVisible(!m_entries.isEmpty());
    const int rows = std::min(list->topLevelItemCount(), mostListRows);
    list->ensurePolished();
    list->setFixedHeight(rows * std::max(list->sizeHintForRow(0), 0) + 2 * list->frameWidth());
    filter();
}

void ListControl::describe(QTreeWidgetItem &item, const ListedEntry &listed) const
{
    const Entry &entry = listed.entry;
    const QString shown = visible(ruleAsWritten(entry));
    QString origin = layerTitle(entry.origin.layer);
    if (listed.state == ListedEntry::State::Withheld)
        origin = tr("%1, withheld").arg(origin);
    else if (listed.state == ListedEntry::State::Ignored)
        origin = tr("%1, ignored").arg(origin);
    else if (m_remarks.contains(entry.text))
        origin = m_remarks[entry.text];
    const bool counts = listed.state == ListedEntry::State::InForce && !m_remarks.contains(entry.text);
    static const QIcon warning = toneIcon(Tone::Warning);
    static const QIcon lock = themedIcon("lock");
    item.setText(0, shown);
    item.setText(1, origin);
    item.setFont(0, codeFont());
    item.setIcon(1, !counts ? warning : entry.origin.layer == Layer::Managed ? lock : QIcon());
    static const QIcon cross = themedIcon("remove");
    item.setIcon(removeColumn, isOwn(listed) ? cross : QIcon());
    item.setToolTip(removeColumn, isOwn(listed) ? m_ui->remove->text() : QString());
    item.setToolTip(0, plainToolTip(entry.text));
    item.setToolTip(1, plainToolTip(entry.origin.file));
    const Qt::ItemFlags usual = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    item.setFlags(isOwn(listed) && shown == entry.text ? usual | Qt::ItemIsEditable : usual);
}

void ListControl::filter()
{
    const QString wanted = m_ui->input->text().trimmed();
    for (int row = 0; row < m_entries.size(); ++row)
        m_ui->list->topLevelItem(row)->setHidden(!m_entries[row].entry.text.contains(wanted, Qt::CaseInsensitive));
    updateButtons();
}

void ListControl::updateButtons()
{
    m_ui->add->setEnabled(!m_ui->input->text().trimmed().isEmpty());
    m_ui->remove->setEnabled(!selectedOwnEntries().isEmpty());
}

void ListControl::removeSelected()
{
    if (const QStringList texts = selectedOwnEntries(); !texts.isEmpty())
        submit({{SettingsEdit::Action::Remove, key().name, texts}});
    if (hasInput())
        dropInput(); // The search has nothing left to find.
    (m_entries.isEmpty() ? static_cast<QWidget *>(m_ui->input) : m_ui->list)->setFocus();
}

void ListControl::replace(int row, const QString &text)
{
    // The edit is deferred, because it may delete an item that the view is still using.
    QTimer::singleShot(0, this, [this, text, earlier = m_entries[row].entry.text] {
        if (text == earlier)
            fill();
        else
            submit({SettingsEdit::remove(key().name, earlier), SettingsEdit::add(key().name, text)});
    });
}

bool ListControl::isOwn(const ListedEntry &listed) const
{
    return listed.entry.origin == session().draft().origin();
}

QStringList ListControl::selectedOwnEntries() const
{
    QStringList texts;
    for (const QModelIndex &index : m_ui->list->selectionModel()->selectedRows()) {
        if (isOwn(m_entries[index.row()]) && !m_ui->list->isRowHidden(index.row(), {}))
            texts << m_entries[index.row()].entry.text;
    }
    return texts;
}

} // namespace cordon::center
