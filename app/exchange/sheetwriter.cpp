#include "app/exchange/sheetwriter.h"

namespace remi {
namespace {

QString quoted(const QString &text)
{
    return '"' + defused(text).replace('"', "\"\"") + '"';
}

} // namespace

void SheetWriter::add(const GameView &view)
{
    const Game &game = view.game;
    if (view.state.roundsCounted == 0)
        return;
    Line totals{game.id, game.uuid, game.date, game.rules.id};
    for (const SeatId seat : seatOrder(game)) {
        if (!m_columnOf.contains(game.nameOf(seat))) {
            m_columnOf[game.nameOf(seat)] = countOf(m_players);
            m_players << game.nameOf(seat);
        }
    }
    for (int round = 0; round < countOf(game.rounds); ++round) {
        for (int index = 0; index < countOf(game.rounds[round].tables); ++index) {
            const TableResult &result = view.state.rounds[round].tables[index];
            Line line{game.id, game.uuid, game.date, game.rules.id, round + 1};
            for (const Entry &entry : game.rounds[round].tables[index].entries) {
                if (!entry.played() || contains(result.uncounted, entry.seat))
                    continue;
                const int column = m_columnOf[game.nameOf(entry.seat)];
                line.scores[column] = entry.score();
                totals.scores[column] = view.state.standings[entry.seat].total;
            }
            if (result.counted)
                m_lines.push_back(line);
        }
    }
    m_lines.push_back(totals);
}

QByteArray SheetWriter::csv() const
{
    QStringList header = m_wording.headings;
    std::ranges::transform(m_players, std::back_inserter(header), quoted);
    QByteArray text = "\xEF\xBB\xBF" + header.join(m_wording.delimiter).toUtf8() + "\r\n";
    for (const Line &line : m_lines) {
        QStringList cells{QString::number(line.game), line.uuid, line.date.toString(Qt::ISODate), line.rules,
                          line.round > 0 ? QString::number(line.round) : m_wording.total};
        cells.resize(header.size());
        for (const auto &[column, score] : line.scores)
            cells[ownHeadingCount + column] = QString::number(score);
        text += cells.join(m_wording.delimiter).toUtf8() + "\r\n";
    }
    return text;
}

} // namespace remi
