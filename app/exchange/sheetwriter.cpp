#include "app/exchange/sheetwriter.h"

#include "app/exchange/plaintable.h"
#include "model/rules/houserules.h"
#include <numeric>

namespace remi {
namespace {

/// A sheet does not show who left, who held the chips, or whether house rules want a high total or a low one.
bool totalsShowWhoWon(const GameView &view, const Seats &played)
{
    const auto totalOf = [&](SeatId seat) { return view.state.standings[seat].total; };
    Seats best = played;
    std::erase_if(best, [&](SeatId seat) {
        return std::ranges::any_of(played,
                                   [&](SeatId other) { return beats(view.game.rules, totalOf(other), totalOf(seat)); });
    });
    return isPreset(view.game.rules.id) && std::ranges::is_permutation(best, view.state.leaders);
}

/// A missed sitting goes into the total as the worst score of that sitting, which no round's row holds. Such a player
/// gets a start after the last sitting that they missed, with their total so far, so that their column adds up.
std::vector<Start> startsAfterMissedSittings(const GameView &view)
{
    const Settings &settings = view.game.settings;
    std::vector<Start> starts;
    for (SeatId seat = 0; seat < countOf(view.game.seats); ++seat) {
        const Standing &player = view.state.standings[seat];
        const int soFar = std::reduce(player.sittings.begin(), player.sittings.begin() + player.lastMissedSitting);
        // An import would refuse the whole sheet for a larger start. Without one, it only warns of the total.
        if (player.lastMissedSitting > 0 && std::abs(soFar) <= maxEntry)
            starts.push_back({seat, settings.firstRoundOf(player.lastMissedSitting + 1), soFar});
    }
    return starts;
}

} // namespace

void SheetWriter::add(const GameView &view)
{
    const Game &game = view.game;
    if (game.tournament)
        addStandings(m_standings, view);
    for (const SeatId seat : seatOrder(game)) {
        if (!m_columnOf.contains(game.nameOf(seat))) {
            m_columnOf[game.nameOf(seat)] = countOf(m_players);
            m_players << game.nameOf(seat);
        }
    }
    const std::vector<Start> starts = game.settings.hasSittings() ? startsAfterMissedSittings(view) : view.state.starts;
    const int linesBefore = countOf(m_lines);
    std::vector<bool> hasPlayed(game.seats.size(), game.settings.isFromPaper());
    for (int round = 0; round < countOf(game.rounds); ++round) {
        addStarts(game, starts, round + 1);
        for (int index = 0; index < countOf(game.rounds[round].tables); ++index) {
            const TableResult &result = view.state.rounds[round].tables[index];
            if (!result.counted)
                continue;
            Line line{game.id, game.uuid, game.date, game.rules.id, round + 1};
            const Table &table = game.rounds[round].tables[index];
            const Scorer scoreOf = scorerFor(game, round + 1, table);
            for (const Entry &entry : table.entries) {
                if (entry.played() && !contains(result.uncounted, entry.seat)) {
                    line.scores[m_columnOf[game.nameOf(entry.seat)]] = scoreOf(entry);
                    m_hasOversizedGame |= std::abs(scoreOf(entry)) > 2 * maxEntry;
                    hasPlayed[entry.seat] = true;
                }
            }
            addLine(line);
        }
    }
    addStarts(game, starts, countOf(game.rounds) + 1);

    Line totals{game.id, game.uuid, game.date, game.rules.id};
    Seats played;
    for (SeatId seat = 0; seat < countOf(game.seats); ++seat) {
        // A latecomer who has not played yet can still have a starting score.
        if (hasPlayed[seat] || findBy(starts, seat, &Start::seat)) {
            played.push_back(seat);
            totals.scores[m_columnOf[game.nameOf(seat)]] = view.state.standings[seat].total;
        }
    }
    if (!totalsShowWhoWon(view, played))
        totals.rules = rulesWithWinners(game.rules.id, namesOf(game, view.state.leaders));
    const int rows = countOf(m_lines) - linesBefore;
    addLine(totals);
    ++m_games;
    m_entries += qint64{rows} * countOf(played);
    m_hasOversizedGame |= rows > maxStoredRounds || countOf(played) > maxEntrants;
}

void SheetWriter::addStarts(const Game &game, const std::vector<Start> &starts, int round)
{
    for (const Start &start : starts) {
        if (start.round == round)
            addLine({game.id,
                     game.uuid,
                     game.date,
                     game.rules.id,
                     startLine,
                     {{m_columnOf[game.nameOf(start.seat)], start.score}}});
    }
}

QString SheetWriter::labelOf(const Line &line) const
{
    return line.round == startLine ? ownStartLabel.toString() : m_wording.total;
}

void SheetWriter::addLine(const Line &line)
{
    m_lines.push_back(line);
    m_filledCells += FirstPlayerColumn + countOf(line.scores);
}

Result<> SheetWriter::checkImportable(qint64 bytes, qint64 limit) const
{
    const qint64 columns = FirstPlayerColumn + m_players.size();
    const int rows = countOf(m_lines) + 1;
    if (bytes > limit || columns > maxSheetColumns || rows > maxSheetRows || rows * columns > maxSheetArea ||
        std::max(m_filledCells + columns, m_entries) > maxSheetCells || m_games > maxSheetGames || m_hasOversizedGame)
        return fail(ErrorCode::BadSetting,
                    Tr::tr("This sheet would be too large for Remi to import. Export JSON, or make a backup."));
    return {};
}

Task<QByteArray> SheetWriter::csv(Progress &progress) const
{
    QStringList header = m_wording.headings;
    std::ranges::transform(m_players, std::back_inserter(header), quotedCell);
    QByteArray text = "\xEF\xBB\xBF" + header.join(m_wording.delimiter).toUtf8() + "\r\n";
    for (const Line &line : m_lines) {
        co_await progress.reach(&line - m_lines.data(), m_lines.size());
        QStringList cells{QString::number(line.game), line.uuid, line.date.toString(Qt::ISODate),
                          namesWinners(line.rules) ? quotedCell(line.rules) : line.rules,
                          line.round > 0 ? QString::number(line.round) : labelOf(line)};
        cells.resize(header.size());
        for (const auto &[column, score] : line.scores)
            cells[FirstPlayerColumn + column] = QString::number(score);
        text += cells.join(m_wording.delimiter).toUtf8() + "\r\n";
        orThrow(checkImportable(text.size(), maxSheetBytes));
    }
    co_return text;
}

} // namespace remi
