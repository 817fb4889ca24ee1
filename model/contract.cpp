#include "model/contract.h"

#include "model/describe.h"
#include "model/laydown.h"
#include "model/words.h"

namespace remi {
namespace {

QString whyNot(const RuleSet &rules, const RoundRule &round, const Cards &hand)
{
    int needed = 0;
    for (const MeldShape &shape : round.contract)
        needed += shape.cards;
    if (countOf(hand) < needed)
        return Tr::tr("The contract takes %n card(s), and the hand has %1.", nullptr, needed).arg(hand.size());
    for (const MeldShape &shape : round.contract) {
        if (bestLayDown(rules, {.contract = {shape}}, hand).empty())
            return (shape.kind == MeldKind::Set ? Tr::tr("The hand has no set of %1.")
                                                : Tr::tr("The hand has no run of %1."))
                .arg(shape.cards);
    }
    const RoundRule anyLeftOver{.contract = round.contract};
    if (round.allCards && !bestLayDown(rules, anyLeftOver, hand).empty())
        return Tr::tr("The melds are there, but in this round no card may be left over.");
    return Tr::tr("The cards do not reach to all of it at once: %1.").arg(contractText(rules, anyLeftOver).toLower());
}

} // namespace

Result<ContractVerdict> judgeContract(const RuleSet &rules, const Pack &pack, int number, const Cards &hand)
{
    if (!rules.hasContracts())
        return fail(ErrorCode::BadSetting, Tr::tr("%1 has no contracts.").arg(displayName(rules)));
    if (number < 1 || number > countOf(rules.rounds))
        return fail(ErrorCode::UnknownRound,
                    Tr::tr("%1 has rounds 1 to %2.").arg(displayName(rules), numberText(countOf(rules.rounds))));
    if (countOf(hand) > maxContractHand)
        return fail(
            ErrorCode::TooManyCards,
            Tr::tr("A hand can be checked up to %1 cards, and this has %2.").arg(maxContractHand).arg(hand.size()));

    const RoundRule &round = rules.rounds[number - 1];
    ContractVerdict verdict{.left = hand, .reason = beyondThePack(pack, hand)};
    const std::vector<Cards> melds = verdict.reason.isEmpty() ? bestLayDown(rules, round, hand) : std::vector<Cards>();
    for (int index = 0; index < countOf(melds); ++index) {
        const std::vector<Reading> readings = judgeMeld(rules, pack, melds[index]).readings;
        verdict.melds.push_back(*findBy(readings, round.contract[index].kind, &Reading::kind));
        for (const Card card : melds[index])
            verdict.left.erase(std::ranges::find(verdict.left, card));
    }
    verdict.leftPoints = handPoints(rules, verdict.left);
    if (!verdict.met() && verdict.reason.isEmpty())
        verdict.reason = whyNot(rules, round, hand);
    return verdict;
}

} // namespace remi
