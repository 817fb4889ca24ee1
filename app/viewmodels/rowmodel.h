#pragma once

#include "app/rows/rows.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace remi {

/// A list for QML whose roles are its rows' keys, which must be the same in every row. A value that is
/// itself Rows reaches QML as a RowModel. Only what differs is signalled, so delegates keep their state.
class RowModel : public QAbstractListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model fills it")
    Q_PROPERTY(int count READ count NOTIFY countChanged)

public:
    using QAbstractListModel::QAbstractListModel;

    void assign(const Rows &rows);
    [[nodiscard]] const Rows &rows() const { return m_rows; }
    [[nodiscard]] int count() const { return static_cast<int>(m_rows.size()); }

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : count(); }
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

signals:
    void countChanged();

private:
    void update(int row, const QVariantMap &values);

    Rows m_rows;
    QStringList m_keys;
    /// By row and role; made when QML first asks.
    mutable std::map<std::pair<int, int>, RowModel *> m_children;
};

} // namespace remi
