#include "app/display/endpreview.h"

#include "app/display/gametext.h"
#include "app/display/tournamentrows.h"
#include "model/base/words.h"
#include "model/game/evaluate.h"
#include "model/game/places.h"
#include "model/game/play.h"
#include "model/money/money.h"
#include "model/players/names.h"
#include "model/tournament/directing.h"

#include <map>
#include <ranges>

namespace remi {
namespace {

constexpr int filledShown = 8;
constexpr int placesShown = 3;
constexpr int mostPlacesShown = 12;
constexpr int tablesNamed = 8;

/// What the end would fill in at the tables that are still playing.
struct CutOff {
    Seats players;
    QList<int> tables;
    /// This has the average of each such round, by its number at the table.
    std::map<int, int> averages;
};

CutOff cutOffBy(const GameView &view, const GameState &ended)
{
    CutOff cut;
    for (int index = 0; index < countOf(view.state.next->tables); ++index) {
        const OpenTable &table = view.state.next->tables[index];
        for (int round = table.round; !table.reported && round <= countOf(view.game.rounds); ++round) {
            for (const auto &[seat, score, kind] : ended.rounds[round - 1].tables[index].scores) {
                if (kind != SeatScore::Kind::Average)
                    continue;
                cut.averages[view.game.settings.roundAtTable(round)] = score;
                if (!contains(cut.players, seat))
                    cut.players.push_back(seat);
                if (!cut.tables.contains(table.number))
                    cut.tables << table.number;
            }
        }
    }
    return cut;
}

QString tablesText(const auto &numbers)
{
    return listedUpTo(mapped<QStringList>(numbers, numberText), tablesNamed);
}

void describeCutOff(EndPreview &preview, const CutOff &cut, const GameView &view)
{
    if (cut.players.empty()) {
        const std::vector<int> waiting = unreportedTables(view.state);
        const bool isUnderWay = hasBegunToReport(view.game) && view.game.mode() == Mode::KnockOut;
        preview.warning =
            isUnderWay ? Tr::tr("Table(s) %1 have not reported", nullptr, countOf(waiting)).arg(tablesText(waiting))
                       : Tr::tr("%1 is not finished").arg(stageName(view.game, lastStage(view.game)));
        preview.rule = Tr::tr("What has not been reported does not count.");
    } else if (cut.averages.size() == 1) {
        const auto [round, average] = *cut.averages.begin();
        preview.warning = Tr::tr("Table(s) %1 have not played round %2", nullptr, countOf(cut.tables))
                              .arg(tablesText(cut.tables), numberText(round));
        preview.rule = Tr::tr("Each gets the round's average, %1").arg(numberText(average));
    } else {
        preview.warning = Tr::tr("Table(s) %1 have not finished the sitting", nullptr, countOf(cut.tables))
                              .arg(tablesText(cut.tables));
        preview.rule = Tr::tr("Each gets the average of every round that they miss");
    }
}

} // namespace

EndPreview endPreview(const GameView &view)
{
    const Game &game = view.game;
    if (game.mode() == Mode::OneTable || view.state.finished())
        return {};
    const GameState ended = evaluate(withEarlyEnd(game, view.state).value());
    CutOff cut = cutOffBy(view, ended);
    EndPreview preview;
    describeCutOff(preview, cut, view);

    const auto gainOf = [&](SeatId seat) { return ended.standings[seat].total - view.state.standings[seat].total; };
    std::ranges::stable_sort(cut.players, {}, [&](SeatId seat) {
        return std::pair(ended.standings[seat].place == 0, ended.standings[seat].place);
    });
    for (const SeatId seat : cut.players | std::views::take(filledShown)) {
        const Standing &player = ended.standings[seat];
        const QString sum = numberText(view.state.standings[seat].total) + (gainOf(seat) < 0 ? " − " : " + ") +
                            numberText(std::abs(gainOf(seat)));
        preview.filled << EndLine{.name = game.nameOf(seat),
                                  .detail = player.place > 0 ? sum : Tr::tr("Did not play"),
                                  .figure = player.place > 0 ? numberText(player.total) : "–"};
    }
    if (const int more = countOf(cut.players) - filledShown; more > 0)
        preview.moreFilled = Tr::tr("And %n more.", nullptr, more);

    Seats unplayed = seatOrder(game);
    std::erase_if(unplayed,
                  [&](SeatId seat) { return ended.standings[seat].hasPlayed || ended.standings[seat].isWithdrawn(); });
    if (!unplayed.empty() && ended.cash && ended.cash->buyIns > 0)
        preview.unplayed =
            Tr::tr("Paid in and not played: %1. To give a buy-in back, first withdraw the player in the standings.")
                .arg(listedUpTo(namesOf(game, unplayed), placesShown));

    const Seats ranked = placed(game, ended);
    for (const SeatId seat : ranked | std::views::take(mostPlacesShown)) {
        const Standing &player = ended.standings[seat];
        if (preview.places.size() >= placesShown && player.prize == 0)
            break;
        const QString outcome = outcomeText(game, player);
        preview.places << EndLine{player.place, game.nameOf(seat), initialOf(game.nameOf(seat)),
                                  contains(cut.players, seat)
                                      ? Tr::tr("%1, with %2 filled in").arg(outcome, numberText(gainOf(seat)))
                                      : outcome,
                                  player.prize > 0 ? wholeMoneyText(player.prize) : QString()};
    }
    return preview;
}

} // namespace remi
