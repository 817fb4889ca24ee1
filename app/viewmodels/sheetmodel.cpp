#include "app/viewmodels/sheetmodel.h"

#include "app/viewmodels/gamerows.h"
#include "model/places.h"
#include "model/words.h"

namespace remi {
namespace {

QString formerText(const FormerEntry &former)
{
    return former.score ? Tr::tr("was %1").arg(numberText(*former.score)) : Tr::tr("was blank");
}

} // namespace

QVariantMap SheetModel::cell(int number, SeatId seat) const
{
    const Game &game = m_view.game;
    QString figure;
    QString remark;
    QString working;
    QString spoken;
    bool wentOut = false;
    bool uncounted = false;
    bool editable = false;
    if (number <= roundsPlayed()) {
        const RoundResult &round = m_view.state.rounds[number - 1];
        const Entry *entry = findBy(game.rounds[number - 1].tables.front().entries, seat, &Entry::seat);
        editable = entry || contains(round.tables.front().satOut, seat);
        uncounted = contains(round.tables.front().uncounted, seat);
        if (entry && entry->played()) {
            figure = numberText(m_runningTotals && !uncounted ? round.totals[seat] : entry->score());
            wentOut = entry->hand == 0 && figure == "0" && !uncounted;
            working = entry->melded ? numberText(*entry->melded) + " − " + numberText(*entry->hand) : QString();
        } else if (editable) {
            figure = "–";
            spoken = Tr::tr("sat out");
        }
        if (entry && entry->adjust != 0 && !m_runningTotals)
            remark = Tr::tr("with %1").arg(signedText(entry->adjust));
        if (entry && entry->was && !m_runningTotals)
            remark = formerText(*entry->was);
        if (uncounted)
            remark = Tr::tr("not counted");
    }
    spoken = Tr::tr("%1, round %2: %3").arg(game.nameOf(seat), numberText(number), spoken.isEmpty() ? figure : spoken);
    return {{"seat", seat},         {"figure", figure},
            {"remark", remark},     {"working", working},
            {"wentOut", wentOut},   {"uncounted", uncounted},
            {"editable", editable}, {"spoken", remark.isEmpty() ? spoken : spoken + ", " + remark}};
}

void SheetModel::refresh()
{
    const Game &game = m_view.game;
    const Seats order = seatOrder(game);
    m_players->assign(standingRows(m_view, order));
    m_ranking->assign(standingRows(m_view, byPlace(game, m_view.state)));

    Rows rounds;
    const int toCome = m_view.state.finished() ? 0 : std::max(roundsPlayed() + 1, countOf(game.rules.rounds));
    for (int number = 1; number <= std::max(roundsPlayed(), toCome); ++number) {
        Rows cells;
        for (const SeatId seat : order)
            cells << cell(number, seat);
        const RoundRule *rule = roundRule(game.rules, number);
        const bool played = number <= roundsPlayed();
        const int pcr = played ? game.rounds[number - 1].pcr.value_or(0) : 0;
        rounds << QVariantMap{{"number", number},
                              {"label", rule      ? contractName(*rule)
                                        : pcr > 0 ? "×" + numberText(pcr)
                                                  : QString()},
                              {"played", played},
                              {"current", number == roundsPlayed() + 1},
                              {"cells", nested(cells)}};
    }
    m_rounds->assign(rounds);
    emit changed();
}

void SheetModel::swapTotals()
{
    m_runningTotals = !m_runningTotals;
    refresh();
}

} // namespace remi
