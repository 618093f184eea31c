#include "app/center/diff/change_model.h"

#include "app/center/widgets/theme.h"
#include "core/base/text.h"

#include <algorithm>

namespace cordon::center {

void ChangeModel::setChanges(const QList<PathChange> &changes, const QString &workspace)
{
    beginResetModel();
    m_changes = changes;
    m_workspace = workspace;
    m_numbers.clear();
    for (qsizetype number = 0; number < changes.size(); ++number) {
        // Two files that were not read compare as equal, though they need not be.
        const FileState &before = changes[number].before;
        if (before != changes[number].after || (before.isFile() && before.identity.isEmpty()))
            m_numbers << number;
    }
    std::stable_partition(m_numbers.begin(), m_numbers.end(),
                          [&](qsizetype number) { return !changes[number].path.contains("/.git/"); });
    std::stable_partition(m_numbers.begin(), m_numbers.end(),
                          [&](qsizetype number) { return !changes[number].obstacle.isEmpty(); });
    endResetModel();
}

int ChangeModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_numbers.size());
}

int ChangeModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : 2;
}

QVariant ChangeModel::data(const QModelIndex &index, int role) const
{
    const PathChange &change = m_changes[m_numbers[index.row()]];
    if (index.column() == 0) {
        const Tone tone = !change.before.exists() ? Tone::Good : change.after.exists() ? Tone::Warning : Tone::Danger;
        if (role == Qt::ForegroundRole)
            return toneColor(tone);
        return role == Qt::DisplayRole ? change.kindTitle().text() : QVariant();
    }
    const bool isFolder = (change.after.exists() ? change.after : change.before).isFolder();
    switch (role) {
    case Qt::DisplayRole:
        return visible(change.name(m_workspace) + (isFolder ? "/" : ""));
    case Qt::ToolTipRole:
        return plainToolTip(change.name(m_workspace));
    case Qt::DecorationRole:
        return change.obstacle.isEmpty() ? QVariant() : themedIcon("lock", Tone::Danger);
    default:
        return {};
    }
}

} // namespace cordon::center
