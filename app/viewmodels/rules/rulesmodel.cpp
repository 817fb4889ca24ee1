#include "app/viewmodels/rules/rulesmodel.h"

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
    m_values->assign(cardValueRows(rules));
    m_contracts->assign(contractRows(rules));
    m_sections->assign(rulesParagraphs(rules));
}

} // namespace remi
