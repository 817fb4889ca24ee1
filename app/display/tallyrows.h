#pragma once

#include "app/display/row.h"
#include "model/entry/tally.h"

namespace remi {

/// A card as cardText() writes it, such as "10H".
struct CardCode {
    REMI_ROW(CardCode)
    REMI_FIELD(QString, code)
};

/// A hand, one meld, or cards that were laid off.
struct GroupRow {
    REMI_ROW(GroupRow)
    REMI_FIELD(QList<remi::CardCode>, cards)
    REMI_FIELD(QString, points)
    REMI_FIELD(QString, kind)
};

/// One reading of a meld.
struct WorthRow {
    REMI_ROW(WorthRow)
    REMI_FIELD(QString, text)
    REMI_FIELD(int, points)
    REMI_FIELD(bool, chosen)
};

[[nodiscard]] QList<CardCode> cardCodes(const Cards &cards);
/// Each group's cards, with what they are and what they count.
[[nodiscard]] QList<GroupRow> groupRows(const RuleSet &rules, const Tally &tally, bool melding);
/// The readings of a melded group to choose from; none unless they differ in points.
[[nodiscard]] QList<WorthRow> worthRows(const RuleSet &rules, const CardGroup &group);

} // namespace remi
