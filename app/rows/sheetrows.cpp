#include "app/rows/sheetrows.h"

#include "model/describe.h"
#include "model/words.h"

namespace remi {
namespace {

QString formerText(const FormerEntry &former)
{
    return former.score ? Tr::tr("was %1").arg(numberText(*former.score)) : Tr::tr("was blank");
}

QVariantMap sheetCell(const GameView &view, int number, SeatId seat, bool runningTotals)
{
    const Game &game = view.game;
    QString figure;
    QString remark;
    QString working;
    QString spoken;
    bool wentOut = false;
    bool uncounted = false;
    bool editable = false;
    if (number <= countOf(game.rounds)) {
        const RoundResult &round = view.state.rounds[number - 1];
        const Entry *entry = findBy(game.rounds[number - 1].tables.front().entries, seat, &Entry::seat);
        editable = entry || contains(round.tables.front().satOut, seat);
        uncounted = contains(round.tables.front().uncounted, seat);
        if (entry && entry->played()) {
            figure = numberText(runningTotals && !uncounted ? round.totals[seat] : entry->score());
            wentOut = entry->hand == 0 && figure == "0" && !uncounted;
            working = entry->melded ? entryText(*entry) : QString();
        } else if (editable) {
            figure = "–";
            spoken = Tr::tr("sat out");
        }
        if (entry && entry->adjust != 0 && !runningTotals)
            remark = Tr::tr("with %1").arg(signedText(entry->adjust));
        if (entry && entry->was && !runningTotals)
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

} // namespace

Rows sheetRows(const GameView &view, bool runningTotals, int first)
{
    const Game &game = view.game;
    const Seats order = seatOrder(game);
    Rows rounds;
    const int toCome = view.state.finished() ? 0 : std::max(countOf(game.rounds) + 1, countOf(game.rules.rounds));
    for (int number = first; number <= std::max(countOf(game.rounds), toCome); ++number) {
        Rows cells;
        for (const SeatId seat : order)
            cells << sheetCell(view, number, seat, runningTotals);
        const RoundRule *rule = roundRule(game.rules, number);
        const bool played = number <= countOf(game.rounds);
        const int pcr = played ? game.rounds[number - 1].pcr.value_or(0) : 0;
        rounds << QVariantMap{{"number", number},
                              {"label", rule      ? contractName(*rule)
                                        : pcr > 0 ? "×" + numberText(pcr)
                                                  : QString()},
                              {"played", played},
                              {"current", number == countOf(game.rounds) + 1},
                              {"cells", nested(cells)}};
    }
    return rounds;
}

} // namespace remi
