#include "app/cli/command.h"
#include "app/cli/texttable.h"
#include "app/service/players.h"
#include "model/base/jsonfield.h"

namespace remi::cli {
namespace {

Reply runPlayers(Context &context, const Arguments & /*arguments*/)
{
    QJsonArray json;
    TextTable table(1);
    table.addRow({"Player", "Games"});
    for (const RosterEntry &entry : orThrow(roster(context.store()))) {
        json.append(QJsonObject{{"name", entry.player.name}, {"games", entry.games}, {"archived", entry.archived}});
        table.addRow({entry.player.name, QString::number(entry.games), entry.archived ? "archived" : ""});
    }
    return {json, json.isEmpty() ? "There are no players yet." : table.text()};
}

using PlayerChange = std::function<Result<Player>(Store &, const QStringList &operands)>;

Command changeOfPlayer(const QString &name, const QString &operands, const QString &summary, const QString &example,
                       const PlayerChange &change)
{
    return {"players " + name,
            operands,
            summary,
            {},
            "players " + name + ' ' + example,
            [change](Context &context, const Arguments &arguments) {
                const Player player = orThrow(change(context.store(), arguments.operands));
                return Reply{QJsonObject{{"name", player.name}}, "Done: " + player.name + '.'};
            }};
}

QJsonObject recordJson(const QString &key, const RulesRecord &record)
{
    QJsonArray contracts;
    for (const auto &[round, contract] : record.contracts)
        contracts.append(QJsonObject{{"round", round},
                                     {"contract", contractName(contract.first)},
                                     {"average", jsonOrNull(contract.second.value())}});
    return {{"rules", key},
            {"games", record.games},
            {"wins", record.wins},
            {"average", jsonOrNull(record.total.value())},
            {"best", jsonOrNull(record.bestTotal)},
            {"hands", record.hands},
            {"went_out", record.wentOut},
            {"contracts", contracts}};
}

QJsonObject statisticsJson(const PlayerStatistics &player)
{
    const auto rivalJson = [](const auto &rival) {
        return QJsonObject{{"name", rival.first},
                           {"ahead", rival.second.ahead},
                           {"behind", rival.second.behind},
                           {"level", rival.second.level}};
    };
    return {{"name", player.player.name},
            {"games", player.games},
            {"wins", player.wins},
            {"chips_won", player.chipsWon},
            {"chips_lost", player.chipsLost},
            {"streak", player.streak},
            {"best_streak", player.bestStreak},
            {"by_rules",
             jsonArray(player.records, [](const auto &record) { return recordJson(record.first, record.second); })},
            {"head_to_head", jsonArray(player.rivals, rivalJson)}};
}

Reply runStats(Context &context, const Arguments &arguments)
{
    GameFilter filter = readFilter(context, arguments);
    std::optional<Player> only;
    if (!arguments.operands.isEmpty()) {
        only = orThrow(playerNamed(context.store(), arguments.operands.first()));
        filter.player = only->id;
    }
    Progress progress;
    Statistics statistics = orThrow(gatherStatistics(context.store(), filter, progress).result());
    if (only) {
        statistics[only->id].player = *only;
        std::erase_if(statistics, [&](const auto &item) { return item.first != only->id; });
    }

    QJsonArray players;
    TextTable table(2);
    table.addRow({"Player", "Game", "Games", "Wins", "Average", "Best", "Went out"});
    for (const PlayerStatistics *player : leaderboard(statistics, only ? QString() : filter.kind)) {
        players.append(statisticsJson(*player));
        for (const auto &[key, record] : player->records)
            table.addRow({player->player.name, record.rulesName, QString::number(record.games),
                          QString::number(record.wins),
                          record.bestTotal ? QString::number(*record.total.value(), 'f', 1) : "",
                          record.bestTotal ? QString::number(*record.bestTotal) : "",
                          record.hands > 0 ? QString("%1 of %2").arg(record.wentOut).arg(record.hands) : ""});
    }
    return {QJsonObject{{"players", players}}, players.isEmpty() ? "No finished game matches." : table.text(),
            periodWarnings(filter)};
}

} // namespace

Commands playerCommands()
{
    return {
        {"players", "", "Lists the players.", {}, "players", runPlayers},
        changeOfPlayer("rename", "OLD NEW", "Renames a player in every game.", "Jon John",
                       [](Store &store, const QStringList &names) { return renamePlayer(store, names[0], names[1]); }),
        changeOfPlayer("merge", "FROM INTO", "Makes two spellings one player.", "Jon John",
                       [](Store &store, const QStringList &names) { return mergePlayers(store, names[0], names[1]); }),
        changeOfPlayer("unmerge", "NAME", "Takes back the merge that ended NAME.", "Jon",
                       [](Store &store, const QStringList &names) { return unmergePlayer(store, names[0]); }),
        changeOfPlayer("archive", "NAME", "Stops offering a player for new games.", "Jon",
                       [](Store &store, const QStringList &names) { return archivePlayer(store, names[0], true); }),
        changeOfPlayer("unarchive", "NAME", "Offers a player again.", "Jon",
                       [](Store &store, const QStringList &names) { return archivePlayer(store, names[0], false); }),
        {"stats", "[PLAYER]", "Sums up the finished games, most wins first.", filterOptions(),
         "stats --rules remi7 --from 2026-01-01", runStats},
    };
}

} // namespace remi::cli
