#pragma once

#include "app/service/games.h"
#include "app/viewmodels/rowmodel.h"

namespace remi {

/// The score sheet: a column for each player, a row for each round.
class SheetModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game page has it")
    Q_PROPERTY(remi::RowModel *players MEMBER m_players CONSTANT)
    /// The same players, best first.
    Q_PROPERTY(remi::RowModel *ranking MEMBER m_ranking CONSTANT)
    /// This includes the next round, and all that are to come in a contract game.
    Q_PROPERTY(remi::RowModel *rounds MEMBER m_rounds CONSTANT)
    Q_PROPERTY(int roundsPlayed READ roundsPlayed NOTIFY changed)
    Q_PROPERTY(bool hasChips READ hasChips NOTIFY changed)
    Q_PROPERTY(bool runningTotals MEMBER m_runningTotals NOTIFY changed)

public:
    SheetModel(const GameView &view, QObject *parent) : QObject(parent), m_view(view) {}

    void refresh();
    Q_INVOKABLE void swapTotals();

    [[nodiscard]] int roundsPlayed() const { return countOf(m_view.game.rounds); }
    [[nodiscard]] bool hasChips() const { return m_view.game.settings.hasChips(); }

signals:
    void changed();

private:
    const GameView &m_view;
    RowModel *m_players = new RowModel(this);
    RowModel *m_ranking = new RowModel(this);
    RowModel *m_rounds = new RowModel(this);
    bool m_runningTotals = false;
};

} // namespace remi
