#pragma once

#include "app/viewmodels/change/changer.h"
#include "app/viewmodels/tournament/clubform.h"

namespace remi {

/// Carries out what the director decides about players, entries and settings. Each function that gives a bool gives
/// false if it is refused.
class DirectingModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The director's page has it")
    Q_PROPERTY(remi::ClubForm *form MEMBER m_form CONSTANT)

public:
    DirectingModel(Changer changer, QObject *parent) : QObject(parent), m_changer(std::move(changer)) {}

    /// Takes a late entry or a rebuy.
    Q_INVOKABLE bool enter(const QString &name, bool now);
    Q_INVOKABLE void bringBack(const QString &name);
    Q_INVOKABLE bool move(const QString &name, int table);
    Q_INVOKABLE bool swapSeats(const QString &one, const QString &other);
    Q_INVOKABLE void setEntriesOpen(bool open);
    Q_INVOKABLE void fillForm() { m_form->fill(game().settings); }
    Q_INVOKABLE bool applyForm();

    Q_INVOKABLE [[nodiscard]] bool entriesAreOpen() const;
    /// Lists the tables that someone who sits at `ownTable` could move to. With 0, it lists all that have a free seat.
    Q_INVOKABLE [[nodiscard]] QList<int> freeTables(int ownTable) const;
    /// Names those whom someone who sits at `ownTable` could swap with.
    Q_INVOKABLE [[nodiscard]] QList<QString> swapsFor(int ownTable) const;

private:
    [[nodiscard]] const Game &game() const { return m_changer.view.game; }
    [[nodiscard]] bool canLeave(int table) const;
    /// Says where the player sits after this change.
    bool announceSeat(Result<GameView> view, const QString &name);

    Changer m_changer;
    ClubForm *m_form = new ClubForm(this);
};

} // namespace remi
