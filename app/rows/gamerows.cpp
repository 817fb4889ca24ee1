#include "app/rows/gamerows.h"

#include "model/describe.h"
#include "model/names.h"
#include "model/places.h"
#include "model/words.h"

namespace remi {
namespace {

QString standingNote(const GameView &view, SeatId seat)
{
    const Standing &player = view.state.standings[seat];
    const Settings &settings = view.game.settings;
    if (player.presence == Presence::Left)
        return Tr::tr("Left");
    if (!player.isPlaying())
        return Tr::tr("Out");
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

QVariantMap playerRow(const Game &game, SeatId seat, QVariantMap values)
{
    values["seat"] = seat;
    values["name"] = game.nameOf(seat);
    values["initial"] = initialOf(game.nameOf(seat));
    values["colour"] = game.tournament ? -1 : seatColours(game.seats)[seat];
    return values;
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

QVariantMap standingRow(const GameView &view, SeatId seat)
{
    const Standing &player = view.state.standings[seat];
    const Settings &settings = view.game.settings;
    const QString total = numberText(player.total);
    const QString chips = settings.hasStacks() ? numberText(player.chips) : signedText(player.chips);
    const QString tab = (player.chips > 0 ? "+" : "") + chipsText(player.chips);
    const QString second = settings.hasStacks()  ? Tr::tr("%1 point(s)", nullptr, std::abs(player.total)).arg(total)
                           : settings.hasChips() ? tab
                                                 : QString();
    return playerRow(
        view.game, seat,
        {{"total", total},
         {"chips", settings.hasChips() ? chips : QString()},
         {"inDebt", player.chips < 0},
         {"hasLeft", player.presence == Presence::Left},
         // What the game is won by, and the other number in words.
         {"figure", settings.hasStacks() ? chips : total},
         {"second", dotted({player.prize > 0 ? Tr::tr("prize %1").arg(numberText(player.prize)) : QString(), second})},
         {"note", standingNote(view, seat)},
         {"progress", progressOf(view.game, player.total)},
         {"leads", wearsCrown(view, seat)},
         {"place", player.place}});
}

Rows standingRows(const GameView &view, const Seats &seats)
{
    Rows rows;
    for (const SeatId seat : seats)
        rows << standingRow(view, seat);
    return rows;
}

QVariantMap gameRow(const GameView &view)
{
    const Game &game = view.game;
    constexpr int leadersShown = 4;
    Seats shown = game.tournament ? byPlace(game, view.state) : seatOrder(game);
    if (game.tournament && countOf(shown) > leadersShown)
        shown.resize(leadersShown);
    return {{"gameId", game.id},
            {"rulesName", game.tournament ? game.tournament->title : displayName(game.rules)},
            {"description", gameText(game)},
            {"playerNames", playersText(game)},
            {"status", statusText(game, view.state)},
            {"finished", view.state.finished()},
            {"players", nested(standingRows(view, shown))}};
}

} // namespace remi
