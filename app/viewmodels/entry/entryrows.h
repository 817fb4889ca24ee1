#pragma once

#include "app/display/gamerows.h"
#include "app/display/tallyrows.h"
#include "model/entry/entrystate.h"

#include <QtQml/qqmlregistration.h>

namespace remi {

/// One field of the entry panel.
struct NumberBox {
    QML_VALUE_TYPE(numberBox)
    REMI_ROW(NumberBox)
    /// The number of the Field, which EntryKey::Select takes.
    REMI_FIELD(int, field)
    REMI_FIELD(QString, label)
    REMI_FIELD(QString, figure)
    /// The sum as it was typed, if it is one.
    REMI_FIELD(QString, working)
    REMI_FIELD(bool, active)
    REMI_FIELD(bool, selected)
    REMI_FIELD(bool, wentOut)
    REMI_FIELD(bool, doubted)
};

/// One player in the entry panel.
struct EntryRow {
    QML_VALUE_TYPE(entryRow)
    REMI_ROW(EntryRow)
    /// The player's total once the round is saved.
    REMI_FIELD(remi::StandingRow, standing)
    REMI_FIELD(QList<remi::NumberBox>, boxes)
    REMI_FIELD(bool, active)
    REMI_FIELD(bool, satOut)
    REMI_FIELD(QString, adjustment)
    REMI_FIELD(bool, complete)
    REMI_FIELD(QString, score)
    REMI_FIELD(bool, fromPhone)
    REMI_FIELD(QString, doubt)

    /// The items of a Repeater over the length of `boxes` may ask for a box that has just gone, and this allows it.
    Q_INVOKABLE remi::NumberBox boxAt(int index) const { return boxes.value(index); }
};

/// How the active field is being counted by its cards.
struct TallyRow {
    QML_VALUE_TYPE(tallyRow)
    REMI_ROW(TallyRow)
    /// The active field holds card points.
    REMI_FIELD(bool, possible)
    /// The keys for cards stand in for the keypad.
    REMI_FIELD(bool, active)
    REMI_FIELD(bool, melding)
    REMI_FIELD(bool, empty)
    /// The readings of a meld to choose from, where they differ in points.
    REMI_FIELD(QList<QString>, options)
    /// The index of the chosen reading, or -1.
    REMI_FIELD(int, chosenOption)
};

/// Gives a row for each player, with the fields as typed, the score, the new total, and any of `doubts`.
[[nodiscard]] QList<EntryRow> entryRows(const GameView &view, const Draft &draft, const std::vector<Doubt> &doubts);

[[nodiscard]] TallyRow tallyRow(const RuleSet &rules, const EntryState &entry);

/// Says who went out, or asks it.
[[nodiscard]] QString entryHeading(const EntryState &entry, const EntryContext &context);
[[nodiscard]] QStringList entryColumns(const EntryState &entry, const EntryContext &context);
[[nodiscard]] QString sendersText(const Game &game, const std::vector<Entry> &sent);
[[nodiscard]] QStringList bonusTexts(const RuleSet &rules);
/// Joins the doubts that are about the round as a whole.
[[nodiscard]] QString roundDoubtText(const std::vector<Doubt> &doubts);
/// The rate of the round. It is 0 where it cannot be set, which is in a tournament or a game without chips.
[[nodiscard]] int rateOf(const Game &game, const Draft &draft);

} // namespace remi
