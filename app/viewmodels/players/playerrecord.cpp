#include "app/viewmodels/players/playerrecord.h"

#include "app/display/gametext.h"
#include "app/service/games.h"
#include "model/base/words.h"

#include <ranges>

namespace remi {
namespace {

constexpr int recentPlacesShown = 10;
constexpr int rivalsShown = 10;
constexpr int gamesShown = 5;

/// `table` holds everyone who was in the player's games.
QList<ContractBars> contractBars(const RulesRecord &record, const QString &kind, const Statistics &table)
{
    QList<ContractBars> bars;
    double highest = 1;
    for (const auto &[round, contract] : record.contracts) {
        Average everyone;
        for (const auto &[id, player] : table) {
            const auto theirs = player.records.find(kind);
            if (theirs == player.records.end() || !theirs->second.contracts.contains(round))
                continue;
            const Average &scores = theirs->second.contracts.at(round).second;
            everyone = {everyone.sum + scores.sum, everyone.count + scores.count};
        }
        ContractBars bar{.ownShare = *contract.second.value(), .tableShare = *everyone.value()};
        bar.own = decimalText(bar.ownShare);
        bar.table = decimalText(bar.tableShare);
        bar.spoken = Tr::tr("%1: %2, against the table's %3").arg(contractName(contract.first), bar.own, bar.table);
        std::ranges::transform(contract.first.contract, std::back_inserter(bar.melds), &MeldShape::cards);
        highest = std::max({highest, bar.ownShare, bar.tableShare});
        bars << bar;
    }
    for (ContractBars &bar : bars) {
        bar.ownShare = std::max(0.0, bar.ownShare / highest);
        bar.tableShare = std::max(0.0, bar.tableShare / highest);
    }
    return bars;
}

std::vector<PlayerRecord::Kind> kindsOf(const PlayerStatistics &player, const Statistics &table)
{
    QStringList keys;
    std::ranges::copy(player.records | std::views::keys, std::back_inserter(keys));
    std::ranges::stable_sort(keys, std::greater{}, [&](const QString &key) { return player.records.at(key).games; });
    std::vector<PlayerRecord::Kind> kinds;
    for (const QString &key : std::as_const(keys)) {
        const RulesRecord &record = player.records.at(key);
        PlayerRecord::Kind kind{record.rulesName, {}, contractBars(record, key, table)};
        if (record.bestTotal)
            kind.tiles << LabelledFigure{decimalText(*record.total.value()), Tr::tr("Average")}
                       << LabelledFigure{numberText(*record.bestTotal), Tr::tr("Best game")};
        if (record.hands > 0)
            kind.tiles << LabelledFigure{percentText(static_cast<double>(record.wentOut) / record.hands),
                                         Tr::tr("Goes out")};
        if (!kind.tiles.isEmpty() || !kind.contracts.isEmpty())
            kinds.push_back(kind);
    }
    return kinds;
}

QList<RecentPlace> recentPlaces(const std::vector<LeagueResult> &results)
{
    const auto latest = results | std::views::drop(std::max(0, countOf(results) - recentPlacesShown));
    const int worst = std::max(2, std::ranges::max(latest, {}, &LeagueResult::place).place);
    QList<RecentPlace> places;
    for (const LeagueResult &result : latest)
        places << RecentPlace{result.place, result.won, (result.place - 1.0) / (worst - 1)};
    for (int index = 1; index < places.size(); ++index)
        places[index - 1].nextDepth = places[index].depth;
    return places;
}

QList<RivalRow> rivalRows(const PlayerStatistics &player)
{
    QList<RivalRow> rows;
    for (const auto &[name, rivalry] : player.rivals)
        rows << RivalRow{name, rivalry.ahead, rivalry.behind};
    std::ranges::stable_sort(rows, std::greater{}, [](const RivalRow &row) { return row.ahead + row.behind; });
    return rows.mid(0, rivalsShown);
}

PlayedGameRow playedGameRow(const GameView &view, PlayerId id, const LeagueResult &result)
{
    const Game &game = view.game;
    const auto seat =
        std::ranges::find(game.seats, id, [](const Seat &one) { return one.player.id; }) - game.seats.begin();
    return {static_cast<int>(game.id),
            gameName(game),
            dateText(game.date),
            standingRows(view, {static_cast<SeatId>(seat)}).first().figure,
            result.place,
            result.won};
}

PlayerRecord recordOf(Store &store, PlayerId id, const Season &season)
{
    const LeaguePlayer *ranked =
        findBy(season.league.players, id, [](const LeaguePlayer &one) { return one.player.id; });
    if (!ranked)
        return {};
    const PlayerStatistics &player = season.statistics.at(id);
    PlayerRecord record;
    record.tiles << LabelledFigure{numberText(player.games), Tr::tr("Games")}
                 << LabelledFigure{numberText(player.wins), Tr::tr("Wins", "games won"),
                                   percentText(static_cast<double>(player.wins) / player.games)}
                 << LabelledFigure{numberText(player.bestStreak), Tr::tr("Longest streak")};
    record.kinds = kindsOf(player, season.statistics);
    record.places = recentPlaces(ranked->results);
    record.rivals = rivalRows(player);
    for (const LeagueResult &result : ranked->results | std::views::reverse | std::views::take(gamesShown))
        record.games << playedGameRow(orThrow(viewGame(store, season.league.games[result.game].id)), id, result);
    record.footnote =
        dotted({player.streak > 1 ? Tr::tr("Has won the last %n game(s)", nullptr, player.streak) : QString(),
                player.chipsWon + player.chipsLost > 0
                    ? Tr::tr("Chips: %1 won, %2 lost").arg(numberText(player.chipsWon), numberText(player.chipsLost))
                    : QString()});
    return record;
}

} // namespace

Task<PlayerRecord> gatherRecord(Store &store, PlayerId id, LeagueRules league, Progress &progress)
{
    const std::optional<PlayerId> only = id;
    const Season season = co_await gatherSeason(store, league, progress, only);
    co_return recordOf(store, id, season);
}

} // namespace remi
