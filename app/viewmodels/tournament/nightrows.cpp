#include "app/viewmodels/tournament/nightrows.h"

#include "app/display/gamerows.h"
#include "app/display/gametext.h"
#include "model/base/words.h"
#include "model/game/places.h"
#include "model/money/money.h"

namespace remi {

QList<WallFigure> figureRows(const GameView &view)
{
    const Settings &settings = view.game.settings;
    if (!view.state.next)
        return {};
    const QString playing = numberText(std::ranges::count_if(view.state.standings, &Standing::isPlaying));
    if (view.game.mode() == Mode::Sittings)
        return {{Tr::tr("Players"), playing}};
    const int nextRate = ladderRate(settings, view.state.next->number + 1).value_or(0);
    return {{Tr::tr("Still in"), playing, Tr::tr("of %1").arg(entrantCount(view.state))},
            {Tr::tr("PCR now"), numberText(view.state.next->pcr.value_or(0))},
            {.label = Tr::tr("PCR next"), .figure = numberText(nextRate), .muted = true}};
}

QList<PodiumStep> podiumSteps(const GameView &view)
{
    if (view.state.winners().empty())
        return {};
    Seats seats = placed(view.game, view.state);
    seats.resize(std::min(3, countOf(seats)));
    std::swap(seats.at(0), seats.at(1));
    QList<PodiumStep> steps;
    for (const StandingRow &row : standingRows(view, seats)) {
        const Standing &player = view.state.standings[row.player.seat];
        steps << PodiumStep{row.player.name,
                            row.player.initial,
                            player.place,
                            ordinalText(player.place),
                            player.prize > 0 ? wholeMoneyText(player.prize) : outcomeText(view.game, player),
                            player.prize > 0};
    }
    return steps;
}

QList<SittingRound> sittingRounds(const GameView &view, int sitting, int table)
{
    const Game &game = view.game;
    QList<SittingRound> rows;
    for (int number = game.settings.firstRoundOf(sitting); number < game.settings.firstRoundOf(sitting + 1); ++number) {
        const std::vector<Table> &tables = game.rounds.at(number - 1).tables;
        const Table *played = findBy(tables, table, &Table::number);
        const TableResult *result = played ? &view.state.rounds[number - 1].tables[played - tables.data()] : nullptr;
        if (!played || (!played->reported && result->scores.empty()))
            continue;
        SittingRound row{number, numberText(game.settings.roundAtTable(number)), played->reported};
        for (const Entry &entry : played->entries)
            row.cells << SittingCell{entry.seat, game.nameOf(entry.seat), markedScoreText(*result, entry.seat)};
        rows << row;
    }
    return rows;
}

QList<WallFigure> resultFigures(const GameView &view)
{
    QList<WallFigure> figures{{Tr::tr("Players"), numberText(entrantCount(view.state))},
                              {Tr::tr("Rounds"), numberText(view.state.roundsCounted)}};
    if (view.state.cash && view.state.cash->pool > 0)
        figures << WallFigure{Tr::tr("Prizes"), wholeMoneyText(view.state.cash->pool)};
    return figures;
}

QList<WallFigure> prizeFigures(const std::vector<qint64> &prizes)
{
    constexpr int prizesShown = 4;
    QList<WallFigure> figures;
    for (int place = 1; place <= std::min(prizesShown, countOf(prizes)); ++place)
        figures << WallFigure{ordinalText(place), wholeMoneyText(prizes[place - 1])};
    return figures;
}

} // namespace remi
