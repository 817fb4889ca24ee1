#include "model/entry/tapped.h"

#include "model/base/lists.h"
#include "model/base/words.h"

namespace remi {

QString tappedText(const Tapped &tapped)
{
    QStringList words;
    for (const auto &[card, place, notMelds] : tapped) {
        words << cardText(card) + (place ? ':' + QString::number(*place) : QString());
        for (const int length : notMelds)
            words.last() += '!' + QString::number(length);
    }
    return words.join(' ');
}

Result<Tapped> parseTapped(const QString &text)
{
    const QStringList words = text.split(' ', Qt::SkipEmptyParts);
    if (words.size() > maxCardsInAField)
        return fail(ErrorCode::TooManyCards, Tr::tr("A field holds %n card(s) at most.", nullptr, maxCardsInAField));
    Tapped tapped;
    for (const QString &word : words) {
        QStringList marks = word.split('!');
        const QString head = marks.takeFirst();
        const auto card = parseCard(head.section(':', 0, 0), Suits::Optional);
        REMI_TRY(card);
        tapped.push_back({*card});
        if (head.contains(':'))
            tapped.back().place = head.section(':', 1).toInt();
        for (const QString &length : std::as_const(marks))
            tapped.back().notMelds.push_back(length.toInt());
    }
    return tapped;
}

Cards cardsIn(const Tapped &tapped)
{
    return mapped<Cards>(tapped, &TappedCard::card);
}

Tapped withCard(Tapped tapped, Card card)
{
    if (countOf(tapped) < maxCardsInAField)
        tapped.push_back({card});
    return tapped;
}

Tapped withoutCard(Tapped tapped, int index)
{
    if (index < 0 || index >= countOf(tapped))
        return tapped;
    // What was said about a group that held this card is no longer about the same cards.
    for (int later = index + 1; later < countOf(tapped); ++later)
        std::erase_if(tapped[later].notMelds, [&](int length) { return later - length < index; });
    tapped.erase(tapped.begin() + index);
    return tapped;
}

} // namespace remi
