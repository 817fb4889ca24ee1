#include "app/display/meldrows.h"

#include "app/display/gametext.h"
#include "model/base/words.h"
#include "model/cards/meld.h"

namespace remi {
namespace {

/// English says "an A" and "an 8", but "a J".
QString withArticle(int place)
{
    if (place == aceRank)
        return Tr::tr("a low A");
    const bool soundsLikeAVowel = place == highAce || place == 8;
    return (soundsLikeAVowel ? Tr::tr("an %1", "a card") : Tr::tr("a %1", "a card")).arg(rankName(rankAt(place)));
}

QString noteOn(const RuleSet &rules, const FoundGroup &group)
{
    QStringList notes;
    for (int index = 0; index < countOf(group.cards) && !group.open; ++index) {
        const Card card = group.cards[index];
        const int place = group.places[index];
        const QString points = numberText(group.points[index]);
        if (isWild(rules, card) && rules.meldValues.jokerAsCard)
            notes << Tr::tr("%1 is %2")
                         .arg(card.rank == jokerRank ? Tr::tr("Joker") : rankName(card.rank), withArticle(place));
        else if (card.rank == aceRank && !isWild(rules, card) && group.kind != MeldKind::Set)
            notes << (place == aceRank ? Tr::tr("Low ace is %1") : Tr::tr("High ace is %1")).arg(points);
    }
    notes.removeDuplicates();
    return dotted(notes);
}

} // namespace

QList<CardCode> cardCodes(const Cards &cards)
{
    return mapped<QList<CardCode>>(cards, [](Card card) { return CardCode{cardText(card)}; });
}

QList<FoundRow> foundRows(const RuleSet &rules, const FoundMelds &found)
{
    QList<FoundRow> rows;
    for (const FoundGroup &group : found.groups)
        rows << FoundRow{.first = group.first,
                         .cards = cardCodes(group.cards),
                         .kind = !group.kind                   ? Tr::tr("Laid off")
                                 : group.kind == MeldKind::Set ? Tr::tr("Set", "of cards")
                                                               : Tr::tr("Run"),
                         .note = noteOn(rules, group),
                         .points = group.open ? "?" : numberText(group.sum())};
    return rows;
}

QString questionText(const RuleSet &rules, Card card, const CardQuestion &question)
{
    const auto &answers = question.answers;
    if (!isWild(rules, card))
        return Tr::tr("Is the ace low or high?");
    if (card.rank != jokerRank)
        return Tr::tr("Which card does the %1 stand for?").arg(rankName(card.rank));
    if (answers.size() == 2 && answers[0].size() == 1 && answers[1].size() == 1)
        return Tr::tr("Is the joker %1 or %2?").arg(withArticle(answers[0][0]), withArticle(answers[1][0]));
    return Tr::tr("Which card is the joker?");
}

QStringList answerTexts(const RuleSet &rules, Card card, const CardQuestion &question)
{
    if (!isWild(rules, card))
        return {Tr::tr("Low"), Tr::tr("High")};
    QStringList texts;
    for (const std::vector<int> &places : question.answers) {
        QStringList ranks;
        for (const int place : places)
            ranks << (place == aceRank ? Tr::tr("Low A") : rankName(rankAt(place)));
        texts << ranks.join(" / ");
    }
    return texts;
}

} // namespace remi
