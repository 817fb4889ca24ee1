#include "app/viewmodels/game/chartitem.h"
#include "bench/measure.h"
#include "model/game/evaluate.h"
#include "model/rules/presets.h"

#include <QPainter>
#include <QRandomGenerator>

namespace remi::bench {
namespace {

GameView playedGame(int players, int rounds)
{
    QRandomGenerator random(players + rounds);
    Game game{.rules = *findBy(presets(), "points-high", &RuleSet::id), .endedEarly = true};
    for (SeatId seat = 0; seat < players; ++seat)
        game.seats.push_back({{seat + 1, "Player " + QString::number(seat + 1), seat % colourCount}, seat});
    for (int round = 0; round < rounds; ++round) {
        Table table{.reported = true};
        for (SeatId seat = 0; seat < players; ++seat)
            table.entries.push_back({.seat = seat, .points = random.bounded(-40, 100)});
        game.rounds.push_back({.tables = {table}});
    }
    return {game, evaluate(game)};
}

/// From the game to the painted picture, at the size that a desktop window gives the chart.
double timeChart(int players, int rounds)
{
    const GameView view = playedGame(players, rounds);
    ChartModel model(view, nullptr);
    ChartItem item;
    QFont font;
    font.setPixelSize(12);
    item.setModel(&model);
    item.setSize({400, 400});
    item.setProperty("labelWidth", 40);
    item.setProperty("nameWidth", 60);
    item.setProperty("font", font);
    item.setProperty("playerColours", QStringList(colourCount, "#1D5FB4"));
    QImage picture(400, 400, QImage::Format_ARGB32_Premultiplied);
    Samples times;
    for (int run = 0; run < 15; ++run) {
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        times.push_back(milliseconds([&] { item.paint(&painter); }));
    }
    return median(times);
}

} // namespace

void chart()
{
    const double large = timeChart(500, 100);
    printRatio("The chart of 500 players in 100 rounds / 50 players", large, timeChart(50, 100), "ms", 12);
    printRatio("The same / 10 rounds", large, timeChart(500, 10), "ms", 12);
    printRatio("The chart of 4 players in 1,000 rounds / 100 rounds", timeChart(4, 1000), timeChart(4, 100), "ms", 12);
}

} // namespace remi::bench
