#include "app/display/gamerows.h"

#include "app/display/gametext.h"
#include "app/display/rulestext.h"
#include "model/base/words.h"
#include "model/game/places.h"
#include "model/players/names.h"

namespace remi {
namespace {

QString standingNote(const GameView &view, SeatId seat)
{
    const Standing &player = view.state.standings[seat];
    const Settings &settings = view.game.settings;
    if (!player.isPlaying())
        return absenceText(player);
    if (view.state.finished() && contains(view.state.leaders, seat))
        return Tr::tr("Wins", "this player wins");
    if (view.state.next && settings.format == Format::Target && !view.state.next->playOff)
        return Tr::tr("%1 to go").arg(numberText(std::max(0, settings.goal - player.total)));
    if (wearsCrown(view, seat))
        return Tr::tr("Leads");
    if (view.state.leaders.empty() || settings.hasStacks() || player.place == 1)
        return {};
    return signedText(player.total - view.state.standings[view.state.leaders.front()].total);
}

QString playersText(const Game &game)
{
    constexpr int namesInFull = 4;
    if (game.tournament)
        return game.tournament->title;
    const QStringList names = namesOf(game, seatOrder(game));
    if (names.size() <= namesInFull)
        return names.join(", ");
    return Tr::tr("%1 and %n more", nullptr, countOf(names) - 1).arg(names.first());
}

} // namespace

QList<PlayerRow> playerRows(const Game &game, const Seats &seats)
{
    const std::vector<int> colours = game.tournament ? std::vector<int>() : seatColours(game.seats);
    QList<PlayerRow> rows;
    for (const SeatId seat : seats)
        rows << PlayerRow{seat, game.nameOf(seat), initialOf(game.nameOf(seat)), game.tournament ? -1 : colours[seat]};
    return rows;
}

PlayerRow playerRow(const Game &game, SeatId seat)
{
    return playerRows(game, {seat}).first();
}

double progressOf(const Game &game, int total)
{
    if (game.settings.format != Format::Target)
        return -1;
    return std::clamp(static_cast<double>(total) / game.settings.goal, 0.0, 1.0);
}

bool wearsCrown(const GameView &view, SeatId seat)
{
    const Seats &leaders = view.state.leaders;
    return contains(leaders, seat) && (view.state.finished() || leaders.size() < view.game.seats.size());
}

QList<StandingRow> standingRows(const GameView &view, const Seats &seats)
{
    const Settings &settings = view.game.settings;
    QList<StandingRow> rows;
    for (const PlayerRow &player : playerRows(view.game, seats)) {
        const Standing &standing = view.state.standings[player.seat];
        const QString total = numberText(standing.total);
        const QString chips = settings.hasStacks() ? numberText(standing.chips) : signedText(standing.chips);
        const QString tab =
            settings.hasChips() ? (standing.chips > 0 ? "+" : "") + chipsText(standing.chips) : QString();
        rows << StandingRow{.player = player,
                            .total = total,
                            .chips = settings.hasChips() ? chips : QString(),
                            .inDebt = standing.chips < 0,
                            .hasLeft = standing.presence == Presence::Left,
                            .figure = settings.hasStacks() ? chips : total,
                            .second =
                                dotted({prizeText(standing), settings.hasStacks() ? pointsText(standing.total) : tab}),
                            .note = standingNote(view, player.seat),
                            .progress = progressOf(view.game, standing.total),
                            .leads = wearsCrown(view, player.seat),
                            .place = standing.place};
    }
    return rows;
}

RoundHeading roundHeading(const GameView &view)
{
    const Game &game = view.game;
    const auto &next = view.state.next;
    if (!next)
        return {};
    const RoundRule *rule = roundRule(game.rules, next->number);
    return {.round = stageText(game, view.state),
            .deal = dotted({game.tournament ? QString() : dealText(game, next->number, next->tables.front()),
                            next->pcr ? pcrText(*next->pcr) : QString()}),
            .contract = rule ? contractText(game.rules, *rule) : QString(),
            .cards = rule ? exampleCards(*rule) : QStringList()};
}

GameRow gameRow(const GameView &view)
{
    const Game &game = view.game;
    constexpr int leadersShown = 4;
    Seats shown = game.tournament ? byPlace(game, view.state) : seatOrder(game);
    if (game.tournament && countOf(shown) > leadersShown)
        shown.resize(leadersShown);
    return {.gameId = static_cast<int>(game.id),
            .rulesName = game.tournament ? game.tournament->title : displayName(game.rules),
            .description = gameText(game),
            .playerNames = playersText(game),
            .status = statusText(game, view.state),
            .finished = view.state.finished(),
            .players = standingRows(view, shown)};
}

} // namespace remi
