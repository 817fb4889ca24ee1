#include "model/rules/ruleset.h"

#include "model/base/lists.h"

namespace remi {

const RoundRule *roundRule(const RuleSet &rules, int number)
{
    return rules.hasContracts() ? &rules.rounds[std::clamp(number, 1, countOf(rules.rounds)) - 1] : nullptr;
}

Pack packFor(const RuleSet &rules, int players)
{
    Pack chosen = rules.packs.empty() ? Pack{} : rules.packs.front();
    for (const Pack &pack : rules.packs) {
        if (pack.fromPlayers <= players)
            chosen = pack;
    }
    return chosen;
}

int cardsDealt(const RuleSet &rules, int round, int players)
{
    const RoundRule *rule = roundRule(rules, round);
    return rule ? rule->deal : packFor(rules, players).deal;
}

RuleSet withoutNumericDoubts(RuleSet rules)
{
    rules.doubts = {};
    for (RoundRule &round : rules.rounds)
        round.leastHand = round.mostHand = std::nullopt;
    return rules;
}

RuleSet withoutScoreChanges(RuleSet rules)
{
    rules.goingOut = 0;
    rules.neverLaidDown.reset();
    for (RoundRule &round : rules.rounds)
        round.doubled = false;
    return rules;
}

QString contractName(const RoundRule &round)
{
    QStringList lengths;
    for (const MeldShape &meld : round.contract)
        lengths << QString::number(meld.cards);
    return lengths.join('-');
}

QString rankName(int rank)
{
    static const QStringList names{"X", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"};
    return names.value(rank);
}

QString displayName(const RuleSet &rules)
{
    return QCoreApplication::translate("RuleSet", rules.name.toUtf8().constData());
}

QString displayName(const Bonus &bonus)
{
    return QCoreApplication::translate("RuleSet", bonus.name.toUtf8().constData());
}

} // namespace remi
