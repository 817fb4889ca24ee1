#include "model/presets.h"

#include "model/lists.h"
#include "model/words.h"

namespace remi {
namespace {

constexpr MeldShape aSet{MeldKind::Set, 3};
constexpr MeldShape aRun{MeldKind::Run, 4};

constexpr RankValues faceValues(int ace, int joker)
{
    return {joker, ace, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10};
}

RuleSet remi500()
{
    return {
        .id = "remi500",
        .name = QT_TRANSLATE_NOOP("RuleSet", "Remi 500"),
        .scoring = Scoring::MeldedMinusHand,
        .maxPlayers = 4,
        .packs = {{.packs = 1, .jokers = 2, .deal = 7}},
        .handValues = faceValues(15, 15),
        .meldValues = {.ranks = faceValues(11, 0)},
        .target = 500,
        .playOff = true,
        .drawing = Drawing::AnyDiscard,
        .doubts = {.leastHand = 2, .mostMeldedTogether = 402, .mostHandsTogether = 426},
    };
}

RuleSet norwegianRemi()
{
    return {
        .id = "remi7",
        .name = QT_TRANSLATE_NOOP("RuleSet", "Norwegian Remi"),
        .scoring = Scoring::HandOnly,
        .lowestWins = true,
        .packs = {{.packs = 2, .jokers = 9, .deal = 10}},
        .handValues = faceValues(20, 50),
        .rounds = {{.deal = 10, .contract = {aSet, aSet}, .mostHand = 470},
                   {.deal = 10, .contract = {aSet, aRun}, .mostHand = 470},
                   {.deal = 10, .contract = {aRun, aRun}, .mostHand = 470},
                   {.deal = 10, .contract = {aSet, aSet, aSet}, .mostHand = 470},
                   {.deal = 10, .contract = {aSet, aSet, aRun}, .leastHand = 22, .mostHand = 470},
                   {.deal = 10, .contract = {aSet, aRun, aRun}, .leastHand = 22, .mostHand = 470},
                   {.deal = 11, .contract = {aRun, aRun, aRun}, .allCards = true, .leastHand = 25, .mostHand = 490}},
        .shortestRun = 4,
        .suitsRepeatInSet = true,
        .jokerLimit = JokerLimit::NoMoreThanRealCards,
        .doubts = {.leastHand = 2},
    };
}

} // namespace

const std::vector<RuleSet> &presets()
{
    static const std::vector<RuleSet> all{remi500(), norwegianRemi()};
    return all;
}

Result<RuleSet> findRules(const std::vector<RuleSet> &known, const QString &id)
{
    if (const RuleSet *rules = findBy(known, id.toLower(), &RuleSet::id))
        return *rules;
    QStringList ids;
    for (const RuleSet &rules : known)
        ids << rules.id;
    return fail(ErrorCode::UnknownRules, Tr::tr("There are no rules called “%1”. Remi has %2.").arg(id, listed(ids)));
}

} // namespace remi
