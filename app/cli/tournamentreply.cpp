#include "app/cli/tournamentreply.h"

#include "app/cli/gamejson.h"
#include "app/cli/gamereport.h"
#include "app/cli/texttable.h"
#include "app/display/gametext.h"
#include "model/base/jsonfield.h"
#include "model/base/words.h"
#include "model/game/places.h"

namespace remi::cli {
namespace {

std::vector<Move> currentMoves(const GameView &view)
{
    std::vector<Move> moves = view.state.next ? movesInto(view.game, lastStageStart(view.game)) : std::vector<Move>();
    std::erase_if(moves, [&](const Move &move) { return hasBye(view.state, move.seat); });
    return moves;
}

Seats currentByes(const GameState &state)
{
    return state.next && !state.stages.empty() ? state.stages.back().byes : Seats();
}

/// A bye is stored as a table of one, and is listed apart.
std::vector<OpenTable> currentTables(const GameState &state)
{
    std::vector<OpenTable> tables = state.next ? state.next->tables : std::vector<OpenTable>();
    std::erase_if(tables, [&](const OpenTable &table) {
        return table.idle && !table.players.empty() && hasBye(state, table.players.front());
    });
    return tables;
}

QJsonValue cashJson(const Cash &cash)
{
    return QJsonObject{
        {"paid_in", cash.paidIn()}, {"club", cash.club}, {"pool", cash.pool}, {"prizes", jsonArray(cash.prizes)}};
}

QString cashLine(const Cash &cash)
{
    QStringList prizes;
    for (const qint64 prize : cash.prizes)
        prizes << QString::number(prize);
    return QString("Paid in %1 · club %2 · pool %3").arg(cash.paidIn()).arg(cash.club).arg(cash.pool) +
           (prizes.isEmpty() ? QString() : " · prizes " + prizes.join(", "));
}

QString tableStage(const Game &game, const OpenTable &table)
{
    const RoundRule *rule = roundRule(game, table.round);
    if (table.reported || game.mode() != Mode::Sittings)
        return table.idle ? "too few to play" : table.reported ? "reported" : "playing";
    return dotted({QString("round %1").arg(table.round), rule ? contractName(*rule) : QString()});
}

QJsonArray playedRoundsJson(const GameView &view)
{
    QJsonArray played;
    for (int round = 0; round < countOf(view.game.rounds); ++round) {
        const std::vector<Table> &tables = view.game.rounds[round].tables;
        for (int index = 0; index < countOf(tables); ++index) {
            if (!tables[index].reported && view.state.rounds[round].tables[index].scores.empty())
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
        const RoundRule *rule = roundRule(game, table.round);
        return QJsonObject{
            {"number", table.number},
            {"round", table.round},
            {"sitting_round", game.mode() == Mode::Sittings ? game.settings.roundAtTable(table.round) : QJsonValue()},
            {"contract", rule ? contractName(*rule) : QJsonValue()},
            {"players", namesJson(game, table.players)},
            {"dealer", game.nameOf(table.dealer)},
            {"reported", table.reported}};
    };
    const auto moveJson = [&](const Move &move) {
        return QJsonObject{{"player", game.nameOf(move.seat)}, {"from", jsonOrNull(move.from)}, {"to", move.to}};
    };
    const auto filledJson = [&](const StageResult &sitting) {
        QJsonObject json;
        for (const SeatScore &filled : sitting.filled)
            json[game.nameOf(filled.seat)] = filled.score;
        return json;
    };

    QJsonObject chips;
    QJsonObject totals;
    QJsonObject placePoints;
    QJsonArray places;
    for (const SeatId seat : byPlace(game, view.state)) {
        const Standing &player = view.state.standings[seat];
        chips[game.nameOf(seat)] = player.chips;
        totals[game.nameOf(seat)] = player.total;
        placePoints[game.nameOf(seat)] = static_cast<double>(player.placePoints) / placePointUnit;
        if (hasFinalPlace(game, view.state, seat))
            places.append(QJsonObject{{"place", player.place}, {"player", game.nameOf(seat)}, {"prize", player.prize}});
    }
    return {{"id", game.id},
            {"title", game.tournament->title},
            {"date", game.date.toString(Qt::ISODate)},
            {"seed", static_cast<qint64>(game.tournament->seed)},
            {"status", next ? "playing" : "finished"},
            {"deleted", game.inBin},
            {"note", game.settings.note},
            {"counts", game.settings.counts},
            {"in_money", game.settings.inMoney},
            {"cut_short", view.state.cutShort},
            {"value", jsonOrNull(game.settings.chipValue)},
            {"round", next ? next->number : lastCountedRound(view.state)},
            {"pcr", next ? jsonOrNull(next->pcr) : QJsonValue()},
            {"tables", jsonArray(currentTables(view.state), tableJson)},
            {"byes", namesJson(game, currentByes(view.state))},
            {"sittings_filled", jsonArray(view.state.stages, filledJson)},
            {"moves", jsonArray(currentMoves(view), moveJson)},
            {"kind", game.mode() == Mode::Sittings ? "everyone-plays" : "knock-out"},
            {"rules", game.rules.id},
            {"sitting", game.mode() == Mode::Sittings
                            ? game.settings.stageOf(next ? next->number : std::max(1, lastCountedRound(view.state)))
                            : QJsonValue()},
            {"sittings", game.mode() == Mode::Sittings ? game.settings.sittings() : QJsonValue()},
            {"minutes", jsonOrNull(game.settings.club.minutes)},
            {"entries_close", jsonOrNull(game.settings.club.entriesClose)},
            {"totals", totals},
            {"place_points", game.settings.club.placePoints.empty() ? QJsonValue() : placePoints},
            {"cash", view.state.cash ? cashJson(*view.state.cash) : QJsonValue()},
            {"chips", game.settings.hasChips() ? chips : QJsonValue()},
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
    for (const OpenTable &table : currentTables(view.state))
        tables.addRow({QString("Table %1").arg(table.number), tableStage(game, table),
                       namesOf(game, table.players).join(", "),
                       table.reported ? QString() : game.nameOf(table.dealer) + " deals"});
    QStringList moves;
    if (const Seats byes = currentByes(view.state); !byes.empty())
        moves << "Bye: " + listed(namesOf(game, byes)) + '.';
    for (const Move &move : currentMoves(view))
        moves << moveText(game, move) + '.';

    TextTable standings(2);
    const bool byPlaces = !game.settings.club.placePoints.empty();
    const auto cells = [&](const QString &chips, const QString &total, const QString &placePoints) {
        return (byPlaces ? QStringList(placePoints) : QStringList()) +
               (game.mode() == Mode::Sittings ? QStringList(total) : QStringList()) +
               (game.settings.hasChips() ? QStringList(chips) : QStringList());
    };
    standings.addRow(QStringList{"Place", "Player"} << cells("Chips", "Total", "Place points") << "Prize");
    for (const SeatId seat : byPlace(game, view.state)) {
        const Standing &player = view.state.standings[seat];
        standings.addRow(QStringList{hasFinalPlace(game, view.state, seat) ? QString::number(player.place) : QString(),
                                     game.nameOf(seat)}
                         << cells(QString::number(player.chips),
                                  markedIf(player.filled.has_value(), QString::number(player.total)),
                                  placePointsText(player))
                         << (player.prize > 0 ? QString::number(player.prize) : QString()));
    }

    const QString status = !next || game.mode() == Mode::Sittings
                               ? statusText(game, view.state)
                               : QString("Round %1 · PCR %2").arg(next->number).arg(next->pcr.value_or(0));
    return paragraphs({dotted({QString("Tournament %1").arg(game.id), game.tournament->title, status}), tables.text(),
                       moves.join('\n'), standings.text(), filledLegend(view.state), leaversLine(view),
                       view.state.cash ? cashLine(*view.state.cash) : QString()});
}

} // namespace remi::cli
