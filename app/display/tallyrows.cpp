#include "app/display/tallyrows.h"

#include "model/base/words.h"

namespace remi {

QList<CardCode> cardCodes(const Cards &cards)
{
    QList<CardCode> codes;
    for (const QString &code : cardTexts(cards))
        codes << CardCode{code};
    return codes;
}

QList<GroupRow> groupRows(const RuleSet &rules, const Tally &tally, bool melding)
{
    QList<GroupRow> groups;
    for (const CardGroup &group : tally) {
        const auto points = melding ? groupPoints(rules, group) : handPoints(rules, group.cards);
        const QString kind = !melding                     ? Tr::tr("in hand")
                             : isMeld(rules, group.cards) ? Tr::tr("meld")
                                                          : Tr::tr("laid off");
        groups << GroupRow{.cards = cardCodes(group.cards), .points = points ? numberText(*points) : "?", .kind = kind};
    }
    return groups;
}

QList<WorthRow> worthRows(const RuleSet &rules, const CardGroup &group)
{
    QList<WorthRow> rows;
    for (const Worth &worth : worthsOf(rules, group.cards))
        rows << WorthRow{.text =
                             (worth.reading.isEmpty() ? QString() : worth.reading + " = ") + numberText(worth.points),
                         .points = worth.points,
                         .chosen = worth.points == group.chosen};
    return rows.size() < 2 ? QList<WorthRow>() : rows;
}

} // namespace remi
