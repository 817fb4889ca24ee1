#include "app/display/tournamentrows.h"

#include "app/display/gametext.h"
#include "model/base/words.h"
#include "model/game/places.h"

namespace remi {
namespace {

QString seatNote(const Table &table, const OpenTable *open, const Entry &entry, std::optional<int> cameFrom)
{
    if (table.reported || !open)
        return entry.played() ? pointsText(entry.score()) : Tr::tr("Sat out");
    if (!contains(open->players, entry.seat))
        return Tr::tr("Out");
    return dotted({dealerNote(*open, entry.seat), cameFrom ? Tr::tr("From table %1").arg(*cameFrom) : QString()});
}

} // namespace

QString dealerNote(const OpenTable &table, SeatId seat)
{
    return seat == table.dealer ? Tr::tr("Deals") : QString();
}

int seatNumber(const Game &game, const OpenTable &table, SeatId seat)
{
    return indexOf(seatsOf(*findBy(game.rounds.back().tables, table.number, &Table::number)), seat) + 1;
}

QString tableTitle(const Game &game, int round, int table)
{
    const auto hasOneTable = [](const Round &seated) { return seated.tables.size() == 1; };
    const bool isFinal = hasOneTable(game.rounds.at(round - 1)) &&
                         !std::all_of(game.rounds.begin(), game.rounds.begin() + round, hasOneTable);
    return isFinal ? Tr::tr("Final table") : Tr::tr("Table %1").arg(table);
}

QList<TableRow> tableRows(const GameView &view, int number, const std::vector<Entry> &sent)
{
    const Game &game = view.game;
    const auto &next = view.state.next;
    std::vector<std::optional<int>> cameFrom(game.seats.size());
    for (const Move &move : movesInto(game, number))
        cameFrom[move.seat] = move.from;
    const std::vector<Table> &tables = game.rounds.at(number - 1).tables;
    QList<TableRow> rows;
    for (int index = 0; index < countOf(tables); ++index) {
        const Table &table = tables[index];
        const OpenTable *open = next && next->number == number ? &next->tables[index] : nullptr;
        QList<SeatRow> seats;
        for (const Entry &entry : table.entries) {
            const Entry *fromPhone = open && !open->reported ? findBy(sent, entry.seat, &Entry::seat) : nullptr;
            seats << SeatRow{.name = game.nameOf(entry.seat),
                             .note =
                                 fromPhone ? sentText(*fromPhone) : seatNote(table, open, entry, cameFrom[entry.seat])};
        }
        const bool reported = !open || open->reported;
        rows << TableRow{.number = table.number,
                         .title = tableTitle(game, number, table.number),
                         .reported = reported,
                         .stage = reported ? Tr::tr("Reported") : Tr::tr("Playing"),
                         .seats = seats};
    }
    return rows;
}

QList<FieldRow> fieldRows(const GameView &view)
{
    const Game &game = view.game;
    std::vector<int> tableOf(game.seats.size(), 0);
    for (const OpenTable &table : view.state.next ? view.state.next->tables : std::vector<OpenTable>()) {
        for (const SeatId seat : table.players)
            tableOf[seat] = table.number;
    }
    const bool crowns = view.state.finished() || view.state.leaders.size() == 1;
    QList<FieldRow> rows;
    for (const SeatId seat : byPlace(game, view.state)) {
        const Standing &player = view.state.standings[seat];
        const bool seated = player.isPlaying() && tableOf[seat] > 0;
        const QString aside = player.prize > 0 ? prizeText(player)
                              : seated         ? tableTitle(game, view.state.next->number, tableOf[seat])
                              : player.isPlaying() && view.state.next ? Tr::tr("Next round")
                                                                      : QString();
        rows << FieldRow{.seat = seat,
                         .name = game.nameOf(seat),
                         .place = player.place,
                         .table = seated ? tableOf[seat] : 0,
                         .aside = aside,
                         .figure = player.isPlaying() ? numberText(player.chips) : absenceText(player),
                         .playing = player.isPlaying(),
                         .leads = crowns && contains(view.state.leaders, seat)};
    }
    return rows;
}

QStringList seatingNews(const GameView &view)
{
    if (!view.state.next)
        return {};
    const int number = view.state.next->number;
    QStringList news;
    for (const SeatId seat : byPlace(view.game, view.state)) {
        const Standing &player = view.state.standings[seat];
        if (!player.isPlaying() && player.outInRound == number - 1)
            news << Tr::tr("%1 is out, in place %2").arg(view.game.nameOf(seat), numberText(player.place));
    }
    if (number > 1 && view.state.next->tables.size() == 1 && view.game.rounds[number - 2].tables.size() > 1)
        return news << Tr::tr("The final table is drawn");
    for (const Move &move : movesInto(view.game, number))
        news << moveText(view.game, move);
    return news;
}

QString progressText(const GameState &state)
{
    if (!state.next)
        return {};
    const auto &tables = state.next->tables;
    return Tr::tr("%1 of %n table(s) reported", nullptr, countOf(tables))
        .arg(std::ranges::count(tables, true, &OpenTable::reported));
}

} // namespace remi
