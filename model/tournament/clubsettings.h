#pragma once

#include "model/base/error.h"

#include <QStringList>

#include <map>
#include <optional>
#include <vector>

class QJsonObject;

namespace remi {

class JsonField;

constexpr int usualTableSize = 4;
constexpr int usualSittingRounds = 3;
constexpr int maxPrice = 1'000'000;
constexpr int maxMinutes = 600;

/// What the director chose for a tournament. A stage is a round of a knock-out, or a sitting where everyone plays.
struct ClubSettings {
    /// The rounds in a sitting. A knock-out has 0.
    int sittingRounds = 0;
    /// The size of the largest table.
    int tableSize = usualTableSize;
    /// Each new sitting puts the leaders together, and does not mix the players.
    bool seatsByStandings = false;
    /// What each place at a table earns in a sitting. Without any, players rank by their totals.
    std::vector<int> placePoints;

    /// Prices are in whole units of money. A rebuy costs the buy-in unless it has a price of its own.
    int buyIn = 0;
    std::optional<int> rebuyPrice;
    /// This is a percentage of what is paid in.
    int clubShare = 0;
    /// These are percentages of the pool, with first place first. They take the place of fixed prizes.
    std::vector<int> prizeShares;
    /// The sums that the director has ticked as having changed hands, by the key of their line in the cash box.
    std::map<QString, qint64> ticked;

    /// The last stage that one can enter.
    std::optional<int> entriesClose;
    /// How long the clock gives a stage.
    std::optional<int> minutes;

    [[nodiscard]] bool takesMoney() const { return buyIn + rebuyPrice.value_or(0) > 0; }
    bool operator==(const ClubSettings &) const = default;
};

struct TypedPrizes {
    /// Each share's own text, or the whole text if the prizes are amounts.
    QStringList figures;
    bool areShares = false;
};

/// Prizes are shares if each has a per cent sign, or if slashes part them, as in "70/30".
[[nodiscard]] Result<TypedPrizes> splitPrizes(const QString &typed);

/// Leaves out whatever has its default.
[[nodiscard]] QJsonObject clubToJson(const ClubSettings &club);
/// Throws a JsonField::Fault for a field that is unknown or of the wrong kind.
[[nodiscard]] ClubSettings clubFromJson(const JsonField &json);
[[nodiscard]] Result<> checkClub(const ClubSettings &club);

} // namespace remi
