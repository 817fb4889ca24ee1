#include "app/viewmodels/cards/refereemodel.h"

#include "app/display/gametext.h"
#include "app/display/rulestext.h"
#include "model/base/words.h"

namespace remi {
namespace {

QString spokenCard(Card card)
{
    const QStringList forms{Tr::tr("any %1"), Tr::tr("the %1 of spades"), Tr::tr("the %1 of hearts"),
                            Tr::tr("the %1 of diamonds"), Tr::tr("the %1 of clubs")};
    return forms.at(card.suit - noSuit).arg(rankName(card.rank));
}

MeldRow readingRow(const RuleSet &rules, const Reading &reading)
{
    QStringList codes;
    QStringList wilds;
    for (const PlacedCard &placed : reading.cards) {
        codes << cardText(placed.card);
        if (!placed.wild)
            continue;
        QStringList takers;
        for (const Card card : replacementsFor(rules, reading, placed))
            takers << spokenCard(card);
        wilds << Tr::tr("A joker stands for %1, which may take it.").arg(takers.join(Tr::tr(" or ")));
    }
    wilds.removeDuplicates();
    return {.title = dotted({reading.kind == MeldKind::Set ? Tr::tr("A set") : Tr::tr("A run"),
                             reading.points ? pointsText(*reading.points) : QString()}),
            .codes = codes,
            .detail = wilds.join('\n')};
}

} // namespace

RefereeModel::RefereeModel(Session &session, const RuleSet &rules, int players, int round)
    : PageModel(Page::Referee, session), m_rules(rules), m_pack(packFor(rules, players)), m_round(round)
{
}

QList<MeldRow> RefereeModel::answerMeld()
{
    const MeldVerdict verdict = judgeMeld(m_rules, m_pack, m_cards);
    QList<MeldRow> rows;
    for (const Reading &reading : verdict.readings)
        rows << readingRow(m_rules, reading);
    m_verdict = rows.size() > 1  ? Tr::tr("Yes, in %n way(s).", nullptr, countOf(rows))
                : rows.isEmpty() ? verdict.reason
                                 : Tr::tr("Yes, that is a meld.");
    return rows;
}

QList<MeldRow> RefereeModel::answerLayDown()
{
    const auto verdict = judgeContract(m_rules, m_pack, round(), m_cards);
    if (!verdict || !verdict->met()) {
        m_verdict = verdict ? verdict->reason : verdict.error().message;
        return {};
    }
    QList<MeldRow> rows;
    for (const Reading &meld : verdict->melds)
        rows << readingRow(m_rules, meld);
    if (!verdict->left.empty())
        rows << MeldRow{.title = Tr::tr("Left in hand"), .codes = cardTexts(verdict->left), .detail = QString()};
    m_verdict = verdict->left.empty() ? Tr::tr("Yes, with every card.")
                                      : Tr::tr("Yes, with %n point(s) left in hand.", nullptr, verdict->leftPoints);
    return rows;
}

void RefereeModel::refresh()
{
    m_cardRows->assign(cardCodes(m_cards));
    m_melds->assign(asksLayDown() ? answerLayDown() : answerMeld());
    m_yes = m_melds->count() > 0;
    if (m_cards.empty())
        m_verdict = asksLayDown() ? Tr::tr("Tap in the hand after drawing: a suit, then its ranks.")
                                  : Tr::tr("Tap in the cards: a suit, then its ranks.");
    emit changed();
}

void RefereeModel::add(const QString &code)
{
    if (countOf(m_cards) >= maxContractHand)
        m_session.showNotice(Tr::tr("The referee takes %n card(s) at most.", nullptr, maxContractHand));
    else if (const auto card = parseCard(code, Suits::Needed))
        m_cards.push_back(*card);
    refresh();
}

void RefereeModel::remove(int index)
{
    if (index >= 0 && index < countOf(m_cards))
        m_cards.erase(m_cards.begin() + index);
    refresh();
}

void RefereeModel::clear()
{
    m_cards.clear();
    refresh();
}

void RefereeModel::setRound(int number)
{
    m_round = number;
    refresh();
}

void RefereeModel::setAsksLayDown(bool asks)
{
    m_asksLayDown = asks;
    refresh();
}

QStringList RefereeModel::roundNames() const
{
    return mapped<QStringList>(contractRows(m_rules), &ContractRow::words);
}

} // namespace remi
