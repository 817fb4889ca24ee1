#include "model/game/setup.h"

#include "model/base/words.h"
#include "model/players/names.h"
#include "model/tournament/seating.h"

#include <QSet>

namespace remi {
namespace {

Result<Settings> settingsFor(const GameSetup &setup)
{
    const auto usual = defaultFormat(setup.rules);
    Settings settings = withUsualEnd(setup.settings, setup.rules);
    if (setup.rules.hasContracts() && std::pair(settings.format, settings.goal) != usual)
        return fail(ErrorCode::BadSetting,
                    Tr::tr("%1 always lasts %n round(s), so it has no other format.", nullptr, usual.second)
                        .arg(displayName(setup.rules)));

    if (settings.hasStacks() && !settings.hasChips())
        settings.ladder = defaultLadder();
    REMI_TRY(checkSettings(settings));
    if (settings.prizes.size() > static_cast<size_t>(setup.players.size()))
        return fail(
            ErrorCode::BadSetting,
            Tr::tr("There are %1 prizes, but only %2 players.").arg(settings.prizes.size()).arg(setup.players.size()));
    return settings;
}

Result<std::vector<Seat>> seatsFor(const GameSetup &setup)
{
    const RuleSet &rules = setup.rules;
    const int count = countOf(setup.players);
    const int most = setup.tournament ? maxEntrants : rules.maxPlayers;
    if (count < rules.minPlayers || count > most)
        return fail(ErrorCode::PlayerCount,
                    Tr::tr("%1 takes %2 to %3 players, not %4.")
                        .arg(setup.tournament ? Tr::tr("A tournament") : displayName(rules),
                             numberText(rules.minPlayers), numberText(most), numberText(count)));
    std::vector<Seat> seats;
    QSet<QString> keys;
    for (const QString &typed : setup.players) {
        const auto name = cleanName(typed);
        REMI_TRY(name);
        if (keys.contains(nameKey(*name)))
            return fail(ErrorCode::RepeatedPlayer, Tr::tr("%1 is named twice.").arg(*name));
        keys << nameKey(*name);
        seats.push_back({.player = {.name = *name}, .position = countOf(seats)});
    }
    return seats;
}

} // namespace

const std::vector<int> &defaultLadder()
{
    static const std::vector<int> ladder{1,   2,   3,   5,   8,   12,   20,   30,   50,   80,
                                         120, 200, 300, 500, 800, 1200, 2000, 3000, 5000, 8000};
    return ladder;
}

std::pair<Format, int> defaultFormat(const RuleSet &rules)
{
    if (rules.hasContracts())
        return {Format::Rounds, countOf(rules.rounds)};
    if (rules.target)
        return {Format::Target, *rules.target};
    if (rules.roundCount)
        return {Format::Rounds, *rules.roundCount};
    return {Format::Endless, 0};
}

Settings withUsualEnd(Settings settings, const RuleSet &rules)
{
    if (settings.format == Format::Endless)
        std::tie(settings.format, settings.goal) = defaultFormat(rules);
    return settings;
}

Result<Game> newGame(const GameSetup &setup)
{
    const auto seats = seatsFor(setup);
    REMI_TRY(seats);
    const auto settings = settingsFor(setup);
    REMI_TRY(settings);
    Game game{.rules = setup.rules, .settings = *settings, .seats = *seats};
    const auto dealer = setup.dealer ? findSeat(game, *setup.dealer) : 0;
    REMI_TRY(dealer);
    game.settings.firstDealer = *dealer;
    if (setup.tournament) {
        const auto title = cleanName(setup.tournament->title);
        if (!title)
            return fail(ErrorCode::BadName,
                        Tr::tr("A tournament's title is one line of 1 to %1 characters.").arg(maxNameLength));
        game.tournament = {*title, setup.tournament->seed};
    }
    return withSeating(std::move(game)).game;
}

GameSetup rematchSetup(const Game &game, const GameState &state)
{
    const Seats order = seatOrder(game);
    Seats staying = order;
    std::erase_if(staying, [&](SeatId seat) { return state.standings[seat].presence == Presence::Left; });
    Settings settings = game.settings;
    settings.note.clear();
    return {.rules = game.rules,
            .players = namesOf(game, staying),
            .settings = settings,
            .dealer = game.nameOf(nextSeat(order, settings.firstDealer, staying)),
            .tournament = game.tournament
                              ? std::optional(Tournament{game.tournament->title, (game.tournament->seed % maxSeed) + 1})
                              : std::nullopt};
}

bool canRematch(const Game &game, const GameState &state)
{
    return newGame(rematchSetup(game, state)).has_value();
}

} // namespace remi
