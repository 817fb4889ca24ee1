#pragma once

#include "app/exchange/exporting.h"
#include "app/service/demo.h"
#include "model/houserules.h"
#include "tests/support/table.h"

namespace remi::test {

/// The sample games, and one by house rules with awkward names, cards, a bonus, a joiner and a note.
inline bool addEveryKindOfGame(Store &store)
{
    RuleSet rules = withoutNumericDoubts(preset("remi7"));
    rules.id = "cabin";
    const GameId id =
        addDemoGames(store) && saveHouseRules(store, rules)
            ? startGame(store, {.rules = rules, .players = {"=1+1", "'@x, \"y\"", "Total"}, .ladder = {2}})
                  .value()
                  .game.id
            : 0;
    const RoundInput first{.entries = {{.seat = 0, .hand = 0, .adjust = -50},
                                       {.seat = 1, .hand = 70, .handCards = "X A"},
                                       {.seat = 2, .hand = 9}}};
    return saveRound(store, {id}, first) && joinGame(store, {id}, "Late", 25) && leaveGame(store, {id}, "Total") &&
           setNote(store, {id}, "Rain") && joinGame(store, {6}, "Late");
}

inline QByteArray exported(TemporaryStore &file, const QString &format, std::optional<GameId> game = {})
{
    Progress progress;
    const QString path = file.folder.filePath("out." + format);
    exportGames(file.store, game, path, format, progress).value();
    return contentsOf(path);
}

} // namespace remi::test
