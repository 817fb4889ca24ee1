#include "app/viewmodels/rowmodel.h"

namespace remi {

void RowModel::assign(const Rows &rows)
{
    const int before = count();
    const int after = static_cast<int>(rows.size());
    if (m_keys.isEmpty() && after > 0) {
        beginResetModel();
        m_keys = rows.first().keys();
        m_rows = rows;
        endResetModel();
    } else if (after < before) {
        beginRemoveRows({}, after, before - 1);
        m_rows.resize(after);
        endRemoveRows();
    } else if (after > before) {
        beginInsertRows({}, before, after - 1);
        m_rows << rows.mid(before);
        // A child outlives its row, since a delegate on its way out may still read it.
        for (const auto &[place, child] : m_children) {
            if (place.first >= before && place.first < after)
                child->assign(m_rows[place.first][m_keys[place.second - Qt::UserRole]].value<Rows>());
        }
        endInsertRows();
    }
    for (int row = 0; row < std::min(before, after); ++row)
        update(row, rows[row]);
    if (after != before)
        emit countChanged();
}

void RowModel::update(int row, const QVariantMap &values)
{
    const QVariantMap before = std::exchange(m_rows[row], values);
    QList<int> changedRoles;
    for (int key = 0; key < m_keys.size(); ++key) {
        const QVariant value = values[m_keys[key]];
        const int role = Qt::UserRole + key;
        if (const auto child = m_children.find({row, role}); child != m_children.end())
            child->second->assign(value.value<Rows>());
        else if (value != before[m_keys[key]])
            changedRoles << role;
    }
    if (!changedRoles.isEmpty())
        emit dataChanged(index(row), index(row), changedRoles);
}

QVariant RowModel::data(const QModelIndex &index, int role) const
{
    QVariant value = m_rows.value(index.row()).value(m_keys.value(role - Qt::UserRole));
    if (value.metaType() != QMetaType::fromType<Rows>())
        return value;
    RowModel *&child = m_children[{index.row(), role}];
    if (!child) {
        child = new RowModel(const_cast<RowModel *>(this));
        child->assign(value.value<Rows>());
    }
    return QVariant::fromValue(child);
}

QHash<int, QByteArray> RowModel::roleNames() const
{
    QHash<int, QByteArray> names;
    for (int key = 0; key < m_keys.size(); ++key)
        names[Qt::UserRole + key] = m_keys[key].toUtf8();
    return names;
}

} // namespace remi
