#include "model/game/setup.h"

#include "model/base/words.h"
#include "model/players/names.h"
#include "model/tournament/seating.h"

#include <QSet>

namespace remi {
namespace {

constexpr int maxLadderSteps = 100;

Result<> checkSetting(const QString &what, int value, int least, int most)
{
    if (value >= least && value <= most)
        return {};
    return fail(
        ErrorCode::BadSetting,
        Tr::tr("%1 must be from %2 to %3, not %4.").arg(what, numberText(least), numberText(most), numberText(value)));
}

Result<> checkGoal(const Settings &settings)
{
    switch (settings.format) {
    case Format::Target:
        return checkSetting(Tr::tr("The target"), settings.goal, 1, maxTarget);
    case Format::Rounds:
        return checkSetting(Tr::tr("The number of rounds"), settings.goal, 1, maxRounds);
    case Format::KnockOut:
        return checkSetting(Tr::tr("The starting stack"), settings.goal, 1, maxStack);
    case Format::Endless:
        break;
    }
    return {};
}

Result<Settings> settingsFor(const GameSetup &setup)
{
    const auto usual = defaultFormat(setup.rules);
    const auto chosen = setup.format ? std::pair(*setup.format, setup.goal) : usual;
    if (setup.rules.hasContracts() && chosen != usual)
        return fail(ErrorCode::BadSetting,
                    Tr::tr("%1 always lasts %n round(s), so it has no other format.", nullptr, usual.second)
                        .arg(displayName(setup.rules)));

    Settings settings{chosen.first, chosen.second, setup.ladder, setup.levelRounds, setup.prizes};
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

Result<> checkPcr(int pcr)
{
    return checkSetting(Tr::tr("The PCR"), pcr, 1, maxPcr);
}

Result<> checkSettings(const Settings &settings)
{
    REMI_TRY(checkGoal(settings));
    REMI_TRY(checkSetting(Tr::tr("The number of PCR steps"), countOf(settings.ladder), 0, maxLadderSteps));
    for (const int pcr : settings.ladder)
        REMI_TRY(checkPcr(pcr));
    REMI_TRY(checkSetting(Tr::tr("The rounds per PCR step"), settings.levelRounds, 1, maxRounds));
    for (const int prize : settings.prizes)
        REMI_TRY(checkSetting(Tr::tr("A prize"), prize, 0, maxStack));
    return {};
}

Result<Game> newGame(const GameSetup &setup)
{
    const auto seats = seatsFor(setup);
    REMI_TRY(seats);
    const auto settings = settingsFor(setup);
    REMI_TRY(settings);
    Game game{.rules = setup.rules, .settings = *settings, .seats = *seats};
    if (setup.dealer) {
        const auto dealer = findSeat(game, *setup.dealer);
        REMI_TRY(dealer);
        game.settings.firstDealer = *dealer;
    }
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
    const Settings &settings = game.settings;
    return {.rules = game.rules,
            .players = namesOf(game, staying),
            // An imported game has no format, and its rematch takes the usual one.
            .format = settings.format == Format::Endless ? std::nullopt : std::optional(settings.format),
            .goal = settings.goal,
            .ladder = settings.ladder,
            .levelRounds = settings.levelRounds,
            .prizes = settings.prizes,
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
