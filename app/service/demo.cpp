#include "app/service/demo.h"

#include "app/service/games.h"

#include <QRandomGenerator>

namespace remi {
namespace {

struct DemoGame {
    QString rules;
    GameSetup setup;
    int daysAgo = 0;
    /// Each round has one entry for each player who is still in the game, in seat order.
    QStringList rounds;
};

std::vector<DemoGame> demoGames()
{
    const QStringList family{"Ingrid", "Lars", "Sofie", "Emil", "Åse"};
    const QStringList club{"John", "David", "Bob"};
    return {
        {"remi7",
         {.players = family},
         6,
         {"40 0 25 61 18", "12 33 0 80 47", "55 21 64 0 9", "0 74 16 38 52", "88 0 71 95 60", "79 66 0 104 83",
          "120 92 85 77 0"}},
        {"remi500",
         {.players = club, .settings = {.ladder = {3}, .chipValue = 10}},
         1,
         {"62/14 85/0 44/12", "70/0 18/32 66/16", "100/0 85/15 72/12", "31/40 74/22 58/0", "72/0 96/8 90/4",
          "118/0 52/12 41/15", "80/9 77/0 12/27", "95/18 48/7 81/0"}},
        {"remi500",
         {.players = {"Rachel", "Marvin", "George"}, .settings = {.format = Format::KnockOut, .goal = 300}},
         1,
         {"60/0 24/24 15/25", "44/12 90/0 30/40", "105/0 61/18 22/31", "88/0 20/35"}},
        {"remi500",
         {.players = club, .settings = {.ladder = {3}}},
         0,
         {"45/15 60/0 52/8", "50/0 28/18 47/12", "100/0 85/15 72/12"}},
        {"remi7", {.players = family}, 0, {"0 45 12 30 67", "35 0 72 101 18", "24 58 0 41 9", "8 64 20 0 85"}},
    };
}

Result<GameView> playDemoGame(Store &store, DemoGame demo)
{
    const auto rules = rulesById(store, demo.rules);
    REMI_TRY(rules);
    demo.setup.rules = *rules;
    auto view = startGame(store, demo.setup, store.now().date().addDays(-demo.daysAgo));
    for (const QString &round : std::as_const(demo.rounds)) {
        REMI_TRY(view);
        RoundInput input;
        QStringList typed = round.split(' ');
        for (const SeatId seat : view->state.next.value().tables.front().players)
            input.entries.push_back(parseEntry(*rules, seat, typed.takeFirst()).value());
        view = saveRound(store, {view->game.id}, input);
    }
    return view;
}

/// Plays four rounds of a club night and one table of the fifth, with numbers from a fixed seed.
Result<> playDemoTournament(Store &store)
{
    const GameSetup setup{
        .rules = rulesById(store, "remi500").value(),
        .players = {"Ștefan", "Cristian", "Kari", "Elena", "Florin", "Oana", "Dana", "Bianca", "Andrei", "Nora",
                    "Paula", "Lucian", "Horia", "Radu", "Gabriela", "Mihai"},
        .settings = {.format = Format::KnockOut,
                     .goal = defaultStack,
                     .club = {.buyIn = 100, .clubShare = 10, .prizeShares = {50, 30, 20}, .minutes = 15}},
        .tournament = Tournament{"Friday club night", 1}};
    QRandomGenerator random(8);
    auto view = startGame(store, setup, store.now().date().addDays(-1));
    for (int tables = 0; view && tables < 17; ++tables) {
        RoundInput input;
        for (const SeatId seat : findBy(view->state.next->tables, false, &OpenTable::reported)->players)
            input.entries.push_back({seat, random.bounded(10, 130), input.entries.empty() ? 0 : random.bounded(5, 60)});
        view = saveRound(store, {view->game.id}, input);
    }
    REMI_TRY(view);
    return {};
}

} // namespace

Result<> addDemoGames(Store &store)
{
    GameId last = 0;
    for (const DemoGame &demo : demoGames()) {
        const auto view = playDemoGame(store, demo);
        REMI_TRY(view);
        last = view->game.id;
    }
    REMI_TRY(correctRound(store, {last}, {.entries = {{.seat = 3, .hand = 110}}, .number = 2}));
    return playDemoTournament(store);
}

} // namespace remi
