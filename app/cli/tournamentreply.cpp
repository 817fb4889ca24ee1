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
    return view.state.next ? movesInto(view.game, lastStageStart(view.game)) : std::vector<Move>();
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
    if (table.reported || !game.settings.hasSittings())
        return table.reported ? "reported" : "playing";
    return dotted({QString("round %1").arg(table.round), rule ? contractName(*rule) : QString()});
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
        const RoundRule *rule = roundRule(game, table.round);
        return QJsonObject{
            {"number", table.number},
            {"round", table.round},
            {"sitting_round", game.settings.hasSittings() ? game.settings.roundAtTable(table.round) : QJsonValue()},
            {"contract", rule ? contractName(*rule) : QJsonValue()},
            {"players", namesJson(game, table.players)},
            {"dealer", game.nameOf(table.dealer)},
            {"reported", table.reported}};
    };
    const auto moveJson = [&](const Move &move) {
        return QJsonObject{{"player", game.nameOf(move.seat)}, {"from", jsonOrNull(move.from)}, {"to", move.to}};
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
            {"cut_short", view.state.cutShort},
            {"value", jsonOrNull(game.settings.chipValue)},
            {"round", next ? next->number : lastCountedRound(view.state)},
            {"pcr", next ? jsonOrNull(next->pcr) : QJsonValue()},
            {"tables", next ? jsonArray(next->tables, tableJson) : QJsonArray()},
            {"moves", jsonArray(currentMoves(view), moveJson)},
            {"kind", game.settings.hasSittings() ? "everyone-plays" : "knock-out"},
            {"rules", game.rules.id},
            {"sitting", game.settings.hasSittings()
                            ? game.settings.stageOf(next ? next->number : std::max(1, lastCountedRound(view.state)))
                            : QJsonValue()},
            {"sittings", game.settings.hasSittings() ? game.settings.sittings() : QJsonValue()},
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
    for (const OpenTable &table : next ? next->tables : std::vector<OpenTable>())
        tables.addRow({QString("Table %1").arg(table.number), tableStage(game, table),
                       namesOf(game, table.players).join(", "),
                       table.reported ? QString() : game.nameOf(table.dealer) + " deals"});
    QStringList moves;
    for (const Move &move : currentMoves(view))
        moves << moveText(game, move) + '.';

    TextTable standings(2);
    const bool byPlaces = !game.settings.club.placePoints.empty();
    const auto cells = [&](const QString &chips, const QString &total, const QString &placePoints) {
        return (byPlaces ? QStringList(placePoints) : QStringList()) +
               (game.settings.hasSittings() ? QStringList(total) : QStringList()) +
               (game.settings.hasChips() ? QStringList(chips) : QStringList());
    };
    standings.addRow(QStringList{"Place", "Player"} << cells("Chips", "Total", "Place points") << "Prize");
    for (const SeatId seat : byPlace(game, view.state)) {
        const Standing &player = view.state.standings[seat];
        standings.addRow(QStringList{hasFinalPlace(game, view.state, seat) ? QString::number(player.place) : QString(),
                                     game.nameOf(seat)}
                         << cells(QString::number(player.chips), QString::number(player.total), placePointsText(player))
                         << (player.prize > 0 ? QString::number(player.prize) : QString()));
    }

    const QString status = !next || game.settings.hasSittings()
                               ? statusText(game, view.state)
                               : QString("Round %1 · PCR %2").arg(next->number).arg(next->pcr.value_or(0));
    return paragraphs({dotted({QString("Tournament %1").arg(game.id), game.tournament->title, status}), tables.text(),
                       moves.join('\n'), standings.text(), leaversLine(view),
                       view.state.cash ? cashLine(*view.state.cash) : QString()});
}

} // namespace remi::cli
