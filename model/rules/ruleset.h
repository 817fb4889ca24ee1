#pragma once

#include <QString>

#include <array>
#include <optional>
#include <vector>

namespace remi {

enum class Scoring { MeldedMinusHand, HandOnly, Points };
enum class MeldKind { Set, Run };
/// Says what a player may take instead of the stock's top card. It has no effect on scoring.
enum class Drawing { TopDiscard, AnyDiscard, Buying };
enum class JokerLimit { None, NoMoreThanRealCards, OnePerMeld };

constexpr int jokerRank = 0;
constexpr int aceRank = 1;
constexpr int kingRank = 13;
constexpr int shortestSet = 3;
constexpr int maxTableSize = 12;
constexpr int maxDeal = 29;
constexpr int maxContracts = 30;

/// Holds the points for each rank: first the joker, then ace to king.
using RankValues = std::array<int, kingRank + 1>;

struct MeldValues {
    RankValues ranks{};
    int lowAce = 1;
    /// The joker scores as the card it stands for, instead of `ranks[jokerRank]`.
    bool jokerAsCard = true;
    bool operator==(const MeldValues &) const = default;
};

/// Describes the cards that are used from a given number of players upward.
struct Pack {
    int fromPlayers = 2;
    int packs = 1;
    int jokers = 0;
    int deal = 0;
    bool operator==(const Pack &) const = default;
};

struct MeldShape {
    MeldKind kind = MeldKind::Set;
    int cards = shortestSet;
    bool operator==(const MeldShape &) const = default;
};

struct RoundRule {
    int deal = 0;
    std::vector<MeldShape> contract;
    bool allCards = false;
    /// Remi asks for a second look at a hand that is outside these bounds.
    std::optional<int> leastHand;
    std::optional<int> mostHand;
    /// Every score of the round counts twice, unless the table says otherwise.
    bool doubled = false;
    bool operator==(const RoundRule &) const = default;
};

/// These are the limits of what the cards can produce in any round. Remi warns of an entry beyond them.
struct DoubtLimits {
    std::optional<int> leastHand;
    std::optional<int> mostMeldedTogether;
    std::optional<int> mostHandsTogether;
    bool operator==(const DoubtLimits &) const = default;
};

struct Bonus {
    QString name;
    int points = 0;
    bool operator==(const Bonus &) const = default;
};

/// Holds everything that tells one game from another, so that no code needs to treat an id as a special case.
struct RuleSet {
    QString id;
    QString name;
    Scoring scoring = Scoring::Points;
    bool lowestWins = false;
    int minPlayers = 2;
    int maxPlayers = 8;
    std::vector<Pack> packs;
    RankValues handValues{};
    MeldValues meldValues;
    std::vector<int> wildRanks;
    /// Each round has one contract. A rule set with contracts always lasts exactly that many rounds.
    std::vector<RoundRule> rounds;
    std::optional<int> target;
    std::optional<int> roundCount;
    bool playOff = false;
    int shortestRun = 3;
    bool suitsRepeatInSet = false;
    JokerLimit jokerLimit = JokerLimit::None;
    Drawing drawing = Drawing::TopDiscard;
    std::vector<Bonus> bonuses;
    DoubtLimits doubts;
    /// This is added to the score of a player whose hand is 0.
    int goingOut = 0;
    /// This is the whole score of a player who never laid down. Without it, such a player counts their hand as usual.
    std::optional<int> neverLaidDown;

    [[nodiscard]] bool hasContracts() const { return !rounds.empty(); }
    [[nodiscard]] bool hasCards() const { return scoring != Scoring::Points; }
    bool operator==(const RuleSet &) const = default;
};

/// Gives the rule of round `number`, counted from 1, or null in a game without contracts. A play-off repeats the last
/// rule.
[[nodiscard]] const RoundRule *roundRule(const RuleSet &rules, int number);
[[nodiscard]] Pack packFor(const RuleSet &rules, int players);
/// Gives the number of cards dealt to each player, or 0 if the rule set has no cards.
[[nodiscard]] int cardsDealt(const RuleSet &rules, int round, int players);
/// Removes the limits that raise doubts. They fit one pack and one set of card values, so a changed rule set cannot
/// keep them.
[[nodiscard]] RuleSet withoutNumericDoubts(RuleSet rules);
/// Removes the rules that turn an entry into another score: going out, never laying down, and doubled rounds.
[[nodiscard]] RuleSet withoutScoreChanges(RuleSet rules);
/// Writes a contract in short, as in "3-3-4".
[[nodiscard]] QString contractName(const RoundRule &round);
/// Writes a rank as "A", "7" or "K", and the joker as "X".
[[nodiscard]] QString rankName(int rank);
/// Gives a preset's name in the user's language, and any other name as it was typed.
[[nodiscard]] QString displayName(const RuleSet &rules);
[[nodiscard]] QString displayName(const Bonus &bonus);

/// Whether score `a` is better than score `b`.
[[nodiscard]] inline bool beats(const RuleSet &rules, int a, int b)
{
    return rules.lowestWins ? a < b : a > b;
}

} // namespace remi
