#include "app/cli/tournamentreply.h"

#include "app/cli/gamejson.h"
#include "app/cli/gamereport.h"
#include "app/cli/texttable.h"
#include "app/display/gametext.h"
#include "model/base/jsonfield.h"
#include "model/game/places.h"

namespace remi::cli {
namespace {

std::vector<Move> currentMoves(const GameView &view)
{
    return view.state.next ? movesInto(view.game, view.state.next->number) : std::vector<Move>();
}

QJsonArray playedRoundsJson(const GameView &view)
{
    QJsonArray played;
    for (int round = 0; round < countOf(view.game.rounds); ++round) {
        const std::vector<Table> &tables = view.game.rounds[round].tables;
        for (int index = 0; index < countOf(tables); ++index) {
            if (!tables[index].reported)
                continue;
            QJsonObject json = roundJson(view, round, index);
            json["table"] = tables[index].number;
            played.append(json);
        }
    }
    return played;
}

} // namespace

QJsonObject tournamentJson(const GameView &view)
{
    const Game &game = view.game;
    const auto &next = view.state.next;
    const auto tableJson = [&](const OpenTable &table) {
        return QJsonObject{{"number", table.number},
                           {"players", namesJson(game, table.players)},
                           {"dealer", game.nameOf(table.dealer)},
                           {"reported", table.reported}};
    };
    const auto moveJson = [&](const Move &move) {
        return QJsonObject{{"player", game.nameOf(move.seat)}, {"from", jsonOrNull(move.from)}, {"to", move.to}};
    };

    QJsonObject chips;
    QJsonArray places;
    for (const SeatId seat : byPlace(game, view.state)) {
        const Standing &player = view.state.standings[seat];
        chips[game.nameOf(seat)] = player.chips;
        if (hasFinalPlace(view.state, seat))
            places.append(QJsonObject{{"place", player.place}, {"player", game.nameOf(seat)}, {"prize", player.prize}});
    }
    return {{"id", game.id},
            {"title", game.tournament->title},
            {"date", game.date.toString(Qt::ISODate)},
            {"seed", static_cast<qint64>(game.tournament->seed)},
            {"status", next ? "playing" : "finished"},
            {"deleted", game.inBin},
            {"note", game.settings.note},
            {"round", next ? next->number : lastCountedRound(view.state)},
            {"pcr", next ? jsonOrNull(next->pcr) : QJsonValue()},
            {"tables", next ? jsonArray(next->tables, tableJson) : QJsonArray()},
            {"moves", jsonArray(currentMoves(view), moveJson)},
            {"chips", chips},
            {"places", places},
            {"rounds", playedRoundsJson(view)},
            {"winners", namesJson(game, view.state.winners())},
            {"warnings", QJsonArray::fromStringList(view.warnings)}};
}

QString tournamentSheet(const GameView &view)
{
    const Game &game = view.game;
    const auto &next = view.state.next;
    TextTable tables(4);
    for (const OpenTable &table : next ? next->tables : std::vector<OpenTable>())
        tables.addRow({QString("Table %1").arg(table.number), table.reported ? "reported" : "playing",
                       namesOf(game, table.players).join(", "),
                       table.reported ? QString() : game.nameOf(table.dealer) + " deals"});
    QStringList moves;
    for (const Move &move : currentMoves(view))
        moves << moveText(game, move) + '.';

    TextTable standings(2);
    standings.addRow({"Place", "Player", "Chips", "Prize"});
    for (const SeatId seat : byPlace(game, view.state)) {
        const Standing &player = view.state.standings[seat];
        standings.addRow({hasFinalPlace(view.state, seat) ? QString::number(player.place) : QString(),
                          game.nameOf(seat), QString::number(player.chips),
                          player.prize > 0 ? QString::number(player.prize) : QString()});
    }
    const QString status = next ? QString("Round %1 · PCR %2").arg(next->number).arg(next->pcr.value_or(0))
                                : winnersText(game, view.state);
    return paragraphs({dotted({QString("Tournament %1").arg(game.id), game.tournament->title, status}), tables.text(),
                       moves.join('\n'), standings.text(), leaversLine(view)});
}

} // namespace remi::cli
