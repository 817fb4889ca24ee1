#include "app/service/games.h"
#include "bench/measure.h"

#include <QSqlQuery>

namespace remi::bench {

void saving()
{
    constexpr int games = 30;
    constexpr int rounds = 10;
    const QTemporaryDir folder = scratchFolder();
    Store store = openStore(folder.filePath("remi.db")).value();

    QSqlDatabase bare = QSqlDatabase::addDatabase("QSQLITE", "bare");
    bare.setDatabaseName(folder.filePath("bare.db"));
    bare.open();
    QSqlQuery insert(bare);
    insert.exec("PRAGMA synchronous = EXTRA");
    insert.exec("CREATE TABLE scores (score)");
    insert.prepare("INSERT INTO scores VALUES (35)");

    const GameSetup setup{.rules = rulesById(store, "remi500").value(),
                          .players = {"Ana", "Bo", "Cy", "Di"},
                          .settings = {.ladder = {3}}};
    const RoundInput input{.entries = {{0, 45, 0}, {1, 40, 12}, {2, 31, 25}, {3, 18, 40}}};
    Samples saves;
    Samples commits;
    for (int game = 0; game < games; ++game) {
        const GameId id = startGame(store, setup).value().game.id;
        for (int round = 0; round < rounds; ++round) {
            saves.push_back(milliseconds([&] { saveRound(store, {id}, input).value(); }));
            commits.push_back(milliseconds([&] { insert.exec(); }));
        }
    }
    printRatio("Save a round / bare durable commit", median(saves), median(commits), "ms", 2);
}

} // namespace remi::bench
