#include "app/viewmodels/rules/rulesmodel.h"

#include "app/display/gametext.h"
#include "app/display/rulestext.h"
#include "model/base/words.h"
#include "model/rules/houserules.h"

namespace remi {

QStringList emblemOf(const RuleSet &rules)
{
    if (!rules.hasCards())
        return {"2C", "3D", "4S"};
    return rules.hasContracts() ? QStringList{"7S", "7H", "7C"} : QStringList{"QH", "KH", "AH"};
}

RulesRow rulesRow(const RuleSet &rules)
{
    return {.rulesId = rules.id,
            .name = displayName(rules),
            .tagline =
                rules.hasContracts() ? Tr::tr("%n contract(s)", nullptr, countOf(rules.rounds)) : winningText(rules),
            .summary = rulesSummary(rules),
            .emblem = emblemOf(rules),
            .house = !isPreset(rules.id)};
}

RulesModel::RulesModel(Session &session, const RuleSet &rules)
    : PageModel(Page::Rules, session), m_title(displayName(rules)), m_summary(rulesSummary(rules)),
      m_emblem(emblemOf(rules)), m_meldsScore(rules.scoring == Scoring::MeldedMinusHand)
{
    QList<CardValueRow> values;
    for (const CardValueLine &line : cardValueLines(rules))
        values << CardValueRow{.cards = line.cards, .melded = line.melded, .inHand = line.inHand};
    m_values->assign(values);

    QList<ContractRow> contracts;
    for (const RoundRule &round : rules.rounds)
        contracts << ContractRow{.words = numberText(contracts.size() + 1) + ". " + contractText(rules, round),
                                 .deal = Tr::tr("Deal %1").arg(round.deal),
                                 .cards = exampleCards(round)};
    m_contracts->assign(contracts);

    QList<RulesParagraph> sections;
    for (const RulesSection &section : rulesSections(rules))
        sections << RulesParagraph{.title = section.title, .body = section.body};
    m_sections->assign(sections);
}

} // namespace remi
