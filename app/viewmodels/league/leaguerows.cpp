#include "app/viewmodels/league/leaguerows.h"

#include "app/display/gametext.h"
#include "app/display/leaguetext.h"
#include "model/base/words.h"

#include <ranges>

namespace remi {
namespace {

constexpr int placesShown = 5;
constexpr int nightsShown = 24;

int firstNightShown(const League &league)
{
    return std::max(0, countOf(league.games) - nightsShown);
}

/// Finds the highest value that `valueOf` gives for anyone, and names those who have it.
template <typename ValueOf>
std::optional<std::pair<int, QString>> recordOf(const Statistics &statistics, ValueOf valueOf)
{
    constexpr int namesInFull = 2;
    std::map<int, QStringList> holders;
    for (const auto &[id, player] : statistics) {
        if (const std::optional<int> value = valueOf(player))
            holders[*value] << player.player.name;
    }
    if (holders.empty())
        return std::nullopt;
    const auto &[best, names] = *holders.rbegin();
    return std::pair(best, names.size() <= namesInFull
                               ? listed(names)
                               : Tr::tr("%1 and %n more", nullptr, countOf(names) - 1).arg(names.first()));
}

} // namespace

QList<LeagueRow> leagueRows(const League &league)
{
    const int firstNight = firstNightShown(league);
    const QStringList headings = leagueHeadings();
    QList<LeagueRow> rows;
    for (const LeaguePlayer &player : league.players) {
        const QStringList cells = leagueCells(player);
        LeagueRow row{lonePlayerRow(player.player.name, player.player.colour),
                      player.rank,
                      cells[2],
                      cells[3],
                      cells[4],
                      cells[5]};
        row.nights.resize(countOf(league.games) - firstNight);
        for (const LeagueResult &result : player.results | std::views::reverse | std::views::take(nightsShown)) {
            if (row.places.size() < placesShown)
                row.places.prepend({numberText(result.place), result.won});
            if (result.game >= firstNight)
                row.nights[result.game - firstNight] = {numberText(result.points), result.won, result.dropped};
        }
        row.spoken = cells[0] + ". " + cells[1];
        for (int column = 2; column < cells.size(); ++column)
            row.spoken += ", " + headings[column] + ' ' + cells[column];
        rows << row;
    }
    return rows;
}

QList<LabelledFigure> nightHeadings(const League &league)
{
    QList<LabelledFigure> headings;
    for (int index = firstNightShown(league); index < countOf(league.games); ++index)
        headings << LabelledFigure{numberText(index + 1), dateText(league.games[index].date, Year::LeftOut)};
    return headings;
}

QList<LabelledFigure> recordTiles(const Statistics &statistics)
{
    QList<LabelledFigure> tiles;
    const QString kind = mostPlayedKind(statistics);
    const RulesRecord *sample = nullptr;
    bool hasOtherKinds = false;
    const auto bestGame = recordOf(statistics, [&](const PlayerStatistics &player) -> std::optional<int> {
        const auto record = player.records.find(kind);
        hasOtherKinds |= player.records.size() > player.records.count(kind);
        if (record == player.records.end() || !record->second.bestTotal)
            return std::nullopt;
        sample = &record->second;
        return *sample->bestTotal * (sample->lowestWins ? -1 : 1);
    });
    if (bestGame)
        tiles << LabelledFigure{numberText(bestGame->first * (sample->lowestWins ? -1 : 1)), Tr::tr("Best game"),
                                dotted({bestGame->second, hasOtherKinds ? sample->rulesName : QString()})};
    const auto streak = recordOf(statistics, [](const PlayerStatistics &player) { return player.bestStreak; });
    if (streak && streak->first > 1)
        tiles << LabelledFigure{numberText(streak->first), Tr::tr("Longest streak"), streak->second};
    return tiles;
}

} // namespace remi
