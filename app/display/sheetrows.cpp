#include "app/display/sheetrows.h"

#include "app/display/gametext.h"
#include "model/base/words.h"

namespace remi {
namespace {

QString formerText(const FormerEntry &former)
{
    return former.score ? Tr::tr("was %1").arg(numberText(*former.score)) : Tr::tr("was blank");
}

ScoreCell scoreCell(const GameView &view, int number, SeatId seat, bool runningTotals)
{
    const Game &game = view.game;
    ScoreCell cell{.seat = seat};
    bool satOut = false;
    if (number <= countOf(game.rounds)) {
        const RoundResult &round = view.state.rounds[number - 1];
        const Entry *entry = findBy(game.rounds[number - 1].tables.front().entries, seat, &Entry::seat);
        cell.editable = entry || contains(round.tables.front().satOut, seat);
        cell.uncounted = contains(round.tables.front().uncounted, seat);
        if (entry && entry->played()) {
            cell.figure = numberText(runningTotals && !cell.uncounted ? round.totals[seat] : entry->score());
            cell.wentOut = entry->hand == 0 && cell.figure == "0" && !cell.uncounted;
            cell.working = entry->melded ? entryText(*entry) : QString();
        } else if (cell.editable) {
            cell.figure = "–";
            satOut = true;
        }
        if (entry && entry->adjust != 0 && !runningTotals)
            cell.remark = Tr::tr("with %1").arg(signedText(entry->adjust));
        if (entry && entry->was && !runningTotals)
            cell.remark = formerText(*entry->was);
        if (cell.uncounted)
            cell.remark = Tr::tr("not counted");
    }
    cell.spoken =
        Tr::tr("%1, round %2: %3").arg(game.nameOf(seat), numberText(number), satOut ? Tr::tr("sat out") : cell.figure);
    if (!cell.remark.isEmpty())
        cell.spoken += ", " + cell.remark;
    return cell;
}

} // namespace

QList<RoundRow> sheetRows(const GameView &view, const Seats &seats, bool runningTotals, int first)
{
    const Game &game = view.game;
    QList<RoundRow> rounds;
    const int toCome = view.state.finished() ? 0 : std::max(countOf(game.rounds) + 1, countOf(game.rules.rounds));
    for (int number = first; number <= std::max(countOf(game.rounds), toCome); ++number) {
        QList<ScoreCell> cells;
        for (const SeatId seat : seats)
            cells << scoreCell(view, number, seat, runningTotals);
        const RoundRule *rule = roundRule(game.rules, number);
        const bool played = number <= countOf(game.rounds);
        const int pcr = played ? game.rounds[number - 1].pcr.value_or(0) : 0;
        rounds << RoundRow{.number = number,
                           .label = rule      ? contractName(*rule)
                                    : pcr > 0 ? "×" + numberText(pcr)
                                              : QString(),
                           .played = played,
                           .current = number == countOf(game.rounds) + 1,
                           .cells = cells};
    }
    return rounds;
}

} // namespace remi
