#include "model/players/league.h"

#include "model/base/words.h"
#include "model/game/places.h"
#include "model/players/names.h"

namespace remi {
namespace {

/// Marks all but the `best` highest results as dropped. Among equal results, the smaller game is the better one.
void dropAllButTheBest(std::vector<LeagueResult> &results, int best)
{
    std::vector<LeagueResult *> ranked;
    for (LeagueResult &result : results)
        ranked.push_back(&result);
    std::ranges::stable_sort(ranked, {},
                             [](const LeagueResult *result) { return std::pair(-result->points, result->mostPoints); });
    for (int index = best; index < countOf(ranked); ++index)
        ranked[index]->dropped = true;
}

} // namespace

Result<> checkPeriod(QDate from, QDate to)
{
    if (from.isValid() && to.isValid() && to < from)
        return fail(ErrorCode::BadSetting,
                    Tr::tr("The period ends on %1, before it starts on %2.").arg(dateText(to), dateText(from)));
    return {};
}

Result<> checkLeagueRules(const LeagueRules &rules)
{
    if (rules.best && (*rules.best < 1 || *rules.best > maxBestOf))
        return fail(ErrorCode::BadSetting,
                    Tr::tr("The number of best results that count must be from 1 to %1.").arg(maxBestOf));
    if (rules.search.size() > maxSearchLength)
        return fail(ErrorCode::BadSetting,
                    Tr::tr("A league's search can have %1 letters at most.").arg(maxSearchLength));
    return checkPeriod(rules.from, rules.to);
}

bool countsAsPlayed(const Game &game, const GameState &state)
{
    return state.finished() && hasScores(game, state) && game.settings.counts && !game.inBin;
}

void LeagueTally::add(const Game &game, const GameState &state)
{
    if (!countsAsPlayed(game, state))
        return;
    Seats seats = placed(game, state);
    const int size = countOf(seats);
    // A tournament has its own places. In any other game the leavers come last, level with each other.
    const auto order = [&](SeatId seat) {
        const Standing &standing = state.standings[seat];
        return game.mode() == Mode::OneTable && standing.presence == Presence::Left ? size + 1 : standing.place;
    };
    std::ranges::stable_sort(seats, {}, order);
    for (const SeatId seat : seats) {
        const auto level = std::ranges::equal_range(seats, order(seat), {}, order);
        LeaguePlayer &player = m_players[game.seats[seat].player.id];
        player.player = game.seats[seat].player;
        player.results.push_back({.game = countOf(m_games),
                                  .place = static_cast<int>(level.begin() - seats.begin()) + 1,
                                  .points = 2 * static_cast<int>(seats.end() - level.end()) + countOf(level) - 1,
                                  .mostPoints = 2 * (size - 1),
                                  .won = contains(state.leaders, seat)});
    }
    m_games.push_back({game.id, game.date});
}

League LeagueTally::table(std::optional<int> best) const
{
    League league{m_games};
    for (const auto &[id, tallied] : m_players) {
        LeaguePlayer &player = league.players.emplace_back(tallied);
        if (best)
            dropAllButTheBest(player.results, *best);
        for (const LeagueResult &result : player.results) {
            player.wins += result.won ? 1 : 0;
            player.points += result.dropped ? 0 : result.points;
            player.mostPoints += result.dropped ? 0 : result.mostPoints;
        }
    }
    const auto merit = [](const LeaguePlayer &player) { return std::pair(-player.points, -player.wins); };
    std::ranges::sort(league.players, comesBefore, [](const LeaguePlayer &one) { return one.player.name; });
    std::ranges::stable_sort(league.players, {}, merit);
    for (int index = 0; index < countOf(league.players); ++index) {
        LeaguePlayer &player = league.players[index];
        const bool isLevel = index > 0 && merit(league.players[index - 1]) == merit(player);
        player.rank = isLevel ? league.players[index - 1].rank : index + 1;
    }
    return league;
}

} // namespace remi
