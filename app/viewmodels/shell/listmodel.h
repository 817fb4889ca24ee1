#pragma once

#include "app/display/row.h"
#include "model/base/lists.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace remi {

/// This is what QML sees of a ListOf. A delegate takes its whole row as one typed value: `required property standingRow
/// row`.
class ListModel : public QAbstractListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A view model fills it")
    Q_PROPERTY(int count READ count NOTIFY countChanged)

public:
    static constexpr int rowRole = Qt::UserRole;

    using QAbstractListModel::QAbstractListModel;

    [[nodiscard]] virtual int count() const = 0;
    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : count(); }
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override { return {{rowRole, "row"}}; }

signals:
    void countChanged();
};

template <typename Row>
class ListOf : public ListModel
{
public:
    using ListModel::ListModel;

    /// Signals only the rows that differ, so that delegates keep their state and their focus.
    void assign(const QList<Row> &rows)
    {
        const int before = count();
        const int after = countOf(rows);
        if (after < before) {
            beginRemoveRows({}, after, before - 1);
            m_rows.resize(after);
            endRemoveRows();
        } else if (after > before) {
            beginInsertRows({}, before, after - 1);
            m_rows << rows.mid(before);
            endInsertRows();
        }
        for (int row = 0; row < std::min(before, after); ++row) {
            if (std::exchange(m_rows[row], rows[row]) != rows[row])
                emit dataChanged(index(row), index(row), {rowRole});
        }
        if (after != before)
            emit countChanged();
    }

    [[nodiscard]] const QList<Row> &rows() const { return m_rows; }
    [[nodiscard]] int count() const override { return countOf(m_rows); }

    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override
    {
        return role == rowRole ? QVariant::fromValue(m_rows.value(index.row())) : QVariant();
    }

private:
    QList<Row> m_rows;
};

} // namespace remi

/// Declares a view model's list, as the property `name` together with the member `m_name`.
#define REMI_LIST(Row, name)                                                                                           \
    Q_PROPERTY(remi::ListModel *name MEMBER m_##name CONSTANT)                                                         \
    ListOf<Row> *m_##name = new ListOf<Row>(this);
