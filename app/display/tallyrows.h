#pragma once

#include "app/display/row.h"
#include "model/entry/tally.h"

namespace remi {

/// Holds a card as cardText() writes it, such as "10H".
struct CardCode {
    REMI_ROW(CardCode)
    REMI_FIELD(QString, code)
};

/// A group is a hand, one meld, or cards that were laid off.
struct GroupRow {
    REMI_ROW(GroupRow)
    REMI_FIELD(QList<remi::CardCode>, cards)
    REMI_FIELD(QString, points)
    REMI_FIELD(QString, kind)
};

/// Describes one reading of a meld, and what it is worth.
struct WorthRow {
    REMI_ROW(WorthRow)
    REMI_FIELD(QString, text)
    REMI_FIELD(int, points)
    REMI_FIELD(bool, chosen)
};

[[nodiscard]] QList<CardCode> cardCodes(const Cards &cards);
/// Gives each group's cards, with what they are and what they count.
[[nodiscard]] QList<GroupRow> groupRows(const RuleSet &rules, const Tally &tally, bool melding);
/// Gives the readings of a melded group to choose from. There are none unless they differ in points.
[[nodiscard]] QList<WorthRow> worthRows(const RuleSet &rules, const CardGroup &group);

} // namespace remi
