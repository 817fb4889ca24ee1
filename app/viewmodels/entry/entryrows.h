#pragma once

#include "app/display/gamerows.h"
#include "model/entry/draft.h"

#include <QtQml/qqmlregistration.h>

namespace remi {

/// One field of the entry panel.
struct NumberBox {
    QML_VALUE_TYPE(numberBox)
    REMI_ROW(NumberBox)
    /// A Field, as a number.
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
    /// Their total once the round is saved.
    REMI_FIELD(remi::StandingRow, standing)
    REMI_FIELD(QList<remi::NumberBox>, boxes)
    REMI_FIELD(bool, active)
    REMI_FIELD(bool, satOut)
    REMI_FIELD(QString, adjustment)
    REMI_FIELD(bool, complete)
    REMI_FIELD(QString, score)
    REMI_FIELD(bool, fromPhone)
    REMI_FIELD(QString, doubt)

    /// For a Repeater over the length of `boxes`, whose items may ask for one that has just gone.
    Q_INVOKABLE remi::NumberBox boxAt(int index) const { return boxes.value(index); }
};

/// A row for each player of the draft: the fields as typed, the score, the new total, and any of `doubts`.
[[nodiscard]] QList<EntryRow> entryRows(const GameView &view, const Draft &draft, const std::vector<Doubt> &doubts);

/// "Ana went out", or the question.
[[nodiscard]] QString wentOutText(const Game &game, const Draft &draft);
[[nodiscard]] QStringList bonusTexts(const RuleSet &rules);
/// The doubts that are about no one player.
[[nodiscard]] QString roundDoubtText(const std::vector<Doubt> &doubts);
/// 0 in a game without chips.
[[nodiscard]] int rateOf(const Game &game, const Draft &draft);

} // namespace remi
