#include "app/display/tournamentrows.h"

#include "app/display/gamerows.h"
#include "app/display/gametext.h"
#include "model/base/words.h"
#include "model/game/places.h"
#include "model/money/money.h"
#include "model/tournament/directing.h"

#include <QCollator>

namespace remi {
namespace {

/// Gives the table that each seat had before this stage, if it was another.
std::vector<std::optional<int>> formerTables(const Game &game, int stage)
{
    std::vector<std::optional<int>> cameFrom(game.seats.size());
    for (const Move &move : movesInto(game, game.settings.firstRoundOf(stage)))
        cameFrom[move.seat] = move.from;
    return cameFrom;
}

QString seatNote(const GameView &view, int round, const Table &table, const OpenTable *open, const Entry &entry,
                 std::optional<int> cameFrom)
{
    const Standing &player = view.state.standings[entry.seat];
    if (view.game.settings.hasSittings())
        return !player.isPlaying()       ? absenceText(player)
               : open && !open->reported ? dealerNote(*open, entry.seat)
                                         : QString();
    if (table.reported || !open)
        return entry.played() ? pointsText(scorerFor(view.game, round, table)(entry)) : Tr::tr("Sat out");
    if (!contains(open->players, entry.seat))
        return Tr::tr("Out");
    return dotted({dealerNote(*open, entry.seat), cameFrom ? Tr::tr("From table %1").arg(*cameFrom) : QString()});
}

int roundsPlayedAt(const Game &game, int stage, int tableNumber)
{
    int played = 0;
    for (int round = game.settings.firstRoundOf(stage); round < game.settings.firstRoundOf(stage + 1); ++round) {
        const Table *table = findBy(game.rounds.at(round - 1).tables, tableNumber, &Table::number);
        played += table && table->reported ? 1 : 0;
    }
    return played;
}

/// Totals from the middle of a sitting cannot be compared without knowing how far each table has come.
QString paceText(const Game &game, const OpenTable &table)
{
    if (!game.settings.hasSittings() || !hasBegunToReport(game))
        return {};
    return Tr::tr("%1 of %2 played")
        .arg(roundsPlayedAt(game, lastStage(game), table.number))
        .arg(game.settings.stageLength());
}

Chips chipsGained(const TableResult &table, SeatId seat)
{
    Chips gained = 0;
    for (const Payment &payment : table.payments)
        gained += payment.to == seat ? payment.chips : payment.from == seat ? -payment.chips : 0;
    return gained;
}

/// Fills in the stack after that round, and what the round did to it.
void describeStack(SeatRow &row, const RoundResult &round, int tableIndex, SeatId seat)
{
    const TableResult &table = round.tables[tableIndex];
    const Chips gained = chipsGained(table, seat);
    row.figure = contains(table.knockedOut, seat) ? Tr::tr("Out") : numberText(round.chips[seat]);
    row.change = gained == 0 ? QString() : signedText(gained);
    row.gains = gained > 0;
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
    const bool isFinal = game.settings.hasStacks() && hasOneTable(game.rounds.at(round - 1)) &&
                         !std::all_of(game.rounds.begin(), game.rounds.begin() + round, hasOneTable);
    return isFinal ? Tr::tr("Final table") : Tr::tr("Table %1").arg(table);
}

QList<TableRow> tableRows(const GameView &view, int stage, const std::vector<Entry> &sent)
{
    const Game &game = view.game;
    const auto &next = view.state.next;
    const bool inSittings = game.settings.hasSittings();
    const int number = game.settings.firstRoundOf(stage);
    const std::vector<std::optional<int>> cameFrom = formerTables(game, stage);
    const std::vector<Table> &tables = game.rounds.at(number - 1).tables;
    QList<TableRow> rows;
    for (int index = 0; index < countOf(tables); ++index) {
        const Table &table = tables[index];
        const OpenTable *open = next && stage == lastStage(game) ? &next->tables[index] : nullptr;
        const bool reported = !open || open->reported;
        TableRow row{.number = table.number,
                     .title = tableTitle(game, number, table.number),
                     .reported = reported,
                     .stage = !reported        ? Tr::tr("Playing")
                              : table.reported ? Tr::tr("Reported")
                                               : Tr::tr("Not played"),
                     .hasScores = table.reported,
                     .roundsPlayed = roundsPlayedAt(game, stage, table.number)};
        if (inSittings && !reported) {
            const RoundHeading heading = roundHeading(view, {}, open);
            row.stage = heading.round;
            row.contract = heading.contract;
            row.cards = heading.cards;
        }
        for (const Entry &entry : table.entries) {
            const Entry *fromPhone = reported ? nullptr : findBy(sent, entry.seat, &Entry::seat);
            SeatRow seat{game.nameOf(entry.seat),
                         fromPhone ? sentText(*fromPhone)
                                   : seatNote(view, number, table, open, entry, cameFrom[entry.seat])};
            if (inSittings)
                seat.figure = numberText(figureAtTable(game, view.state.standings[entry.seat], number));
            else
                describeStack(seat, view.state.rounds[number - 1], index, entry.seat);
            row.seats << seat;
        }
        rows << row;
    }
    return rows;
}

QString outcomeText(const Game &game, const Standing &player)
{
    if (player.presence == Presence::KnockedOut)
        return Tr::tr("Out, round %1").arg(player.outInRound);
    if (!player.isPlaying())
        return absenceText(player);
    if (!player.hasPlayed)
        return Tr::tr("Did not play");
    if (game.settings.hasStacks())
        return chipsText(player.chips);
    return game.settings.club.placePoints.empty() ? pointsText(player.total)
                                                  : Tr::tr("%1 in place points").arg(placePointsText(player));
}

QList<FieldRow> fieldRows(const GameView &view, const QString &currency)
{
    const Game &game = view.game;
    std::vector<int> tableOf(game.seats.size(), 0);
    std::vector<QString> whereabouts(game.seats.size());
    for (const OpenTable &table : view.state.next ? view.state.next->tables : std::vector<OpenTable>()) {
        const QString text = dotted({tableTitle(game, view.state.next->number, table.number), paceText(game, table)});
        for (const SeatId seat : table.players) {
            tableOf[seat] = table.number;
            whereabouts[seat] = text;
        }
    }
    const bool crowns = view.state.finished() || view.state.leaders.size() == 1;
    QList<FieldRow> rows;
    for (const SeatId seat : byPlace(game, view.state)) {
        const Standing &player = view.state.standings[seat];
        const bool seated = player.isPlaying() && tableOf[seat] > 0;
        const QString aside = player.prize > 0 ? prizeText(player)
                              : seated         ? whereabouts[seat]
                              : player.isPlaying() && view.state.next
                                  ? (game.settings.hasSittings() ? Tr::tr("Next sitting") : Tr::tr("Next round"))
                                  : QString();
        rows << FieldRow{.seat = seat,
                         .name = game.nameOf(seat),
                         .place = player.place,
                         .table = seated ? tableOf[seat] : 0,
                         .aside = dotted({aside, game.settings.club.placePoints.empty()
                                                     ? QString()
                                                     : Tr::tr("total %1").arg(numberText(player.total))}),
                         .figure = player.isPlaying() ? rankingFigure(game, player) : absenceText(player),
                         .playing = player.isPlaying(),
                         .leads = crowns && contains(view.state.leaders, seat),
                         .hasLeft = player.presence == Presence::Left,
                         .prize = player.prize > 0 ? currencyText(100 * player.prize, currency) : QString(),
                         .outcome = player.isPlaying() && view.state.next ? QString() : outcomeText(game, player)};
        std::ranges::transform(player.sittings, std::back_inserter(rows.last().sittings), numberText);
    }
    return rows;
}

QStringList seatingNews(const GameView &view)
{
    // A new sitting moves nearly everyone, so the list of seats says it better.
    if (!view.state.next || view.game.settings.hasSittings())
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

QString waitingText(const GameState &state)
{
    const std::vector<int> playing = unreportedTables(state);
    if (playing.empty() || playing.size() > 2 || playing.size() == state.next->tables.size())
        return {};
    return playing.size() == 1 ? Tr::tr("Waiting for table %1").arg(playing[0])
                               : Tr::tr("Waiting for tables %1 and %2").arg(playing[0]).arg(playing[1]);
}

QList<SeatRow> seatsByName(const GameView &view)
{
    const Game &game = view.game;
    if (!view.state.next)
        return {};
    const std::vector<std::optional<int>> cameFrom = formerTables(game, lastStage(game));
    QList<SeatRow> rows;
    for (const OpenTable &table : view.state.next->tables) {
        for (const SeatId seat : table.players)
            rows << SeatRow{game.nameOf(seat), numberText(table.number), numberText(seatNumber(game, table, seat)),
                            game.settings.hasStacks() && cameFrom[seat]};
    }
    const QCollator collator;
    std::sort(rows.begin(), rows.end(),
              [&](const SeatRow &one, const SeatRow &other) { return collator(one.name, other.name); });
    return rows;
}

QString ownNewsText(const GameView &view, SeatId seat)
{
    const Game &game = view.game;
    const Standing &player = view.state.standings[seat];
    if (view.state.finished())
        return dotted({Tr::tr("Your place: %1").arg(player.place), prizeText(player)});
    if (player.presence == Presence::Left)
        return Tr::tr("You have left");
    if (!player.isPlaying())
        return hasFinalPlace(game, view.state, seat) ? Tr::tr("You are out, in place %1").arg(player.place)
                                                     : Tr::tr("You are out");
    const OpenTable *table = tableOf(view.state, seat);
    if (!table)
        return Tr::tr("You get a seat when the tables are seated again");
    const int number = lastStageStart(game);
    if (number == 1 || hasBegunToReport(game, static_cast<int>(table - view.state.next->tables.data())))
        return {};
    const Table *before = findBy(game.rounds[number - 2].tables, table->number, &Table::number);
    return before && findBy(before->entries, seat, &Entry::seat) ? QString()
                                                                 : Tr::tr("Move to table %1").arg(table->number);
}

} // namespace remi
