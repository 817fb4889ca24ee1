#include "app/rows/tallyrows.h"

#include "model/words.h"

namespace remi {

Rows groupRows(const RuleSet &rules, const Tally &tally, bool melding)
{
    Rows groups;
    for (const CardGroup &group : tally) {
        Rows cards;
        for (const QString &code : cardTexts(group.cards))
            cards << QVariantMap{{"code", code}};
        const auto points = melding ? groupPoints(rules, group) : handPoints(rules, group.cards);
        const QString kind = !melding                     ? Tr::tr("in hand")
                             : isMeld(rules, group.cards) ? Tr::tr("meld")
                                                          : Tr::tr("laid off");
        groups << QVariantMap{{"cards", nested(cards)}, {"points", points ? numberText(*points) : "?"}, {"kind", kind}};
    }
    return groups;
}

Rows worthRows(const RuleSet &rules, const CardGroup &group)
{
    Rows rows;
    for (const Worth &worth : worthsOf(rules, group.cards))
        rows << QVariantMap{
            {"text", (worth.reading.isEmpty() ? QString() : worth.reading + " = ") + numberText(worth.points)},
            {"points", worth.points},
            {"chosen", worth.points == group.chosen}};
    return rows.size() < 2 ? Rows() : rows;
}

} // namespace remi
