#pragma once

#include <QString>

#include <array>
#include <optional>
#include <vector>

namespace remi {

enum class Scoring { MeldedMinusHand, HandOnly, Points };
enum class MeldKind { Set, Run };
/// What a player may take instead of the stock's top card. Only the rules page reads it.
enum class Drawing { TopDiscard, AnyDiscard, Buying };
enum class JokerLimit { None, NoMoreThanRealCards, OnePerMeld };

constexpr int jokerRank = 0;
constexpr int aceRank = 1;
constexpr int kingRank = 13;
constexpr int shortestSet = 3;

/// Points by rank: the joker, then ace to king.
using RankValues = std::array<int, kingRank + 1>;

struct MeldValues {
    RankValues ranks{};
    int lowAce = 1;
    /// The joker scores as the card it stands for, instead of `ranks[jokerRank]`.
    bool jokerAsCard = true;
    bool operator==(const MeldValues &) const = default;
};

/// The cards in use, from a number of players upward.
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
    /// A hand outside these bounds is a doubt.
    std::optional<int> leastHand;
    std::optional<int> mostHand;
    bool operator==(const RoundRule &) const = default;
};

/// What the cards can produce in any round. An entry beyond it is a doubt.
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

/// Everything that tells one game from another. No code asks for a rule set by its id.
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
    /// One contract a round. A rule set that has them always lasts exactly that many rounds.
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

    [[nodiscard]] bool hasContracts() const { return !rounds.empty(); }
    [[nodiscard]] bool hasCards() const { return scoring != Scoring::Points; }
    bool operator==(const RuleSet &) const = default;
};

/// The rule of round `number`, counted from 1; null without contracts. A play-off repeats the last.
[[nodiscard]] const RoundRule *roundRule(const RuleSet &rules, int number);
[[nodiscard]] Pack packFor(const RuleSet &rules, int players);
/// Cards dealt to each player; 0 where the rule set has no cards.
[[nodiscard]] int cardsDealt(const RuleSet &rules, int round, int players);
/// The doubts' numbers fit one pack and one set of card values, so a rule set that differs goes without.
[[nodiscard]] RuleSet withoutNumericDoubts(RuleSet rules);
/// "3-3-4".
[[nodiscard]] QString contractName(const RoundRule &round);
/// "A", "7", "K", or "X" for the joker.
[[nodiscard]] QString rankName(int rank);
/// The name in the user's language, where it is a preset's.
[[nodiscard]] QString displayName(const RuleSet &rules);
[[nodiscard]] QString displayName(const Bonus &bonus);

/// Whether score `a` is better than score `b`.
[[nodiscard]] inline bool beats(const RuleSet &rules, int a, int b)
{
    return rules.lowestWins ? a < b : a > b;
}

} // namespace remi
