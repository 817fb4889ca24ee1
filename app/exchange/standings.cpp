#include "app/exchange/standings.h"

#include "model/game/places.h"

#include <ranges>

namespace remi {
namespace {

constexpr std::array headings{QT_TRANSLATE_NOOP("Tr", "Game"),         QT_TRANSLATE_NOOP("Tr", "Place"),
                              QT_TRANSLATE_NOOP("Tr", "Player"),       QT_TRANSLATE_NOOP("Tr", "Chips"),
                              QT_TRANSLATE_NOOP("Tr", "Prize"),        QT_TRANSLATE_NOOP("Tr", "Total"),
                              QT_TRANSLATE_NOOP("Tr", "Place points"), QT_TRANSLATE_NOOP("Tr", "Filled in")};

} // namespace

PlainTable standingsTable()
{
    PlainTable table{standingsSheetName.toString()};
    for (const char *heading : headings)
        table.header << Tr::tr(heading);
    return table;
}

void addStandings(PlainTable &table, const GameView &view)
{
    const Game &game = view.game;
    for (const SeatId seat : byPlace(game, view.state)) {
        const Standing &player = view.state.standings[seat];
        const double placePoints = static_cast<double>(player.placePoints) / placePointUnit;
        table.rows << QVariantList{game.id,
                                   player.place > 0 ? player.place : QVariant(),
                                   game.nameOf(seat),
                                   game.settings.hasChips() ? player.chips : QVariant(),
                                   player.prize,
                                   player.total,
                                   game.settings.club.placePoints.empty() ? QVariant() : placePoints,
                                   player.filled ? *player.filled : QVariant()};
    }
}

bool isStandingsHeader(const GridRow &row)
{
    // The first four headings tell this table from any sheet of scores.
    return std::ranges::equal(
        row.cells | std::views::take(4), headings | std::views::take(4),
        [](const GridCell &cell, const char *heading) { return cell.text == heading || cell.text == Tr::tr(heading); });
}

} // namespace remi
