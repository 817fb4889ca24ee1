#pragma once

#include "app/display/row.h"
#include "app/viewmodels/change/changer.h"
#include "app/viewmodels/tournament/clubform.h"

namespace remi {

/// What the director can do for one player.
struct EntrantChoices {
    QML_VALUE_TYPE(entrantChoices)
    REMI_ROW(EntrantChoices)
    REMI_FIELD(QList<int>, freeTables)
    REMI_FIELD(QList<QString>, swaps)
    /// These two say what leaving and coming back would mean. Each is empty if the player cannot.
    REMI_FIELD(QString, leave)
    REMI_FIELD(QString, bringBack)
    REMI_FIELD(bool, rebuyNow)
    REMI_FIELD(bool, rebuyNext)
};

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
    Q_INVOKABLE void fillForm() { m_form->fill(settingsToCome()); }
    Q_INVOKABLE bool applyForm();

    /// Names the players whom Remi knows and who have not entered, in alphabetical order.
    Q_INVOKABLE [[nodiscard]] QList<QString> absentMembers() const;
    Q_INVOKABLE [[nodiscard]] bool entriesAreOpen() const;
    Q_INVOKABLE [[nodiscard]] bool mayEnterNow() const;
    /// Where no seat is free, those who ask for one wait for each other.
    Q_INVOKABLE [[nodiscard]] bool hasAFreeSeat() const;
    Q_INVOKABLE [[nodiscard]] remi::EntrantChoices choicesFor(int seat) const;

private:
    [[nodiscard]] const Game &game() const { return m_changer.view.game; }
    [[nodiscard]] const GameState &state() const { return m_changer.view.state; }
    /// A changed ladder starts at its first step, so the form leaves out the steps that have been played.
    [[nodiscard]] Settings settingsToCome() const;
    /// Says where the player sits after this change.
    bool announceSeat(Result<GameView> view, const QString &name);

    Changer m_changer;
    ClubForm *m_form = new ClubForm(this);
};

} // namespace remi
