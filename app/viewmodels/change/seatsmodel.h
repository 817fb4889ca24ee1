#pragma once

#include "app/display/gamerows.h"
#include "app/viewmodels/change/changer.h"
#include "app/viewmodels/shell/listmodel.h"

namespace remi {

/// One player on the "This game" sheet.
struct SeatLine {
    QML_VALUE_TYPE(seatLine)
    REMI_ROW(SeatLine)
    REMI_FIELD(remi::PlayerRow, player)
    REMI_FIELD(QString, total)
    /// This says that the player deals next, has left or is out.
    REMI_FIELD(QString, tag)
    REMI_FIELD(bool, canDeal)
    REMI_FIELD(bool, canLeave)
    /// This is the short name that the player picked, and is empty if Remi picks one.
    REMI_FIELD(QString, ownShortName)
};

/// Changes who sits where in a game at one table. The functions that can be refused give false if they are.
class SeatsModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The sheet's model has it")
    REMI_LIST(SeatLine, lines)

public:
    SeatsModel(Changer changer, QObject *parent) : QObject(parent), m_changer(std::move(changer)) {}

    void refresh();

    /// Takes indexes of `lines`.
    Q_INVOKABLE void move(int from, int to);
    Q_INVOKABLE bool deal(int seat);
    Q_INVOKABLE bool replace(int seat, const QString &name);
    /// The colour stays as it is while `colour` is the one that the seat shows.
    Q_INVOKABLE bool setDetails(int seat, const QString &name, const QString &shortName, int colour);
    Q_INVOKABLE bool setTotal(int seat, const QString &typed);
    /// Whether another player at the table shows this colour.
    Q_INVOKABLE bool isTaken(int colour, int seat) const;

private:
    [[nodiscard]] const Game &game() const { return m_changer.view.game; }

    Changer m_changer;
};

} // namespace remi
