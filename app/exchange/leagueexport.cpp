#include "app/exchange/leagueexport.h"

#include "app/display/gametext.h"
#include "app/display/leaguetext.h"
#include "app/exchange/exporting.h"
#include "app/exchange/painting.h"
#include "app/exchange/plaintable.h"
#include "app/exchange/printout.h"
#include "model/base/jsonfield.h"
#include "model/base/words.h"
#include "model/players/names.h"

namespace remi {
namespace {

constexpr int pictureWidth = 360;

QString subtitleOf(const Season &season)
{
    return dotted({leagueScopeText(season.rules), leagueGamesText(season)});
}

class LeaguePainter : paint::PicturePainter
{
public:
    explicit LeaguePainter(QPainter &painter) : PicturePainter(painter, pictureWidth) {}

    /// Gives the height that it took.
    int paintAll(const Season &season)
    {
        constexpr int headHeight = 28;
        constexpr int rowHeight = 40;
        const League &league = season.league;
        const int shown = std::min(countOf(league.players), maxEntrants);
        paintTitle(leagueTitle(season.rules), subtitleOf(season));
        paintBanner(leagueLeadersText(league), leagueMarginText(league), true);
        fill(QRectF(12, m_y, m_width - 24, headHeight + rowHeight * shown + 16), paint::paper, 20);
        m_y += 8;
        const QRectF head = strip(headHeight, 20);
        for (int column = 2; column < countOf(columns); ++column)
            write(cell(head, column), leagueHeadings()[column], paint::inkMuted, 11);
        for (int index = 0; index < shown; ++index)
            paintPlayer(strip(rowHeight, 20), league.players[index]);
        m_y += 8;
        paintFoot(leaguePointsText());
        return m_y;
    }

private:
    /// The left edge and the width of each of leagueCells().
    static constexpr std::pair<int, int> columns[]{{0, 26}, {60, 86}, {148, 40}, {190, 36}, {228, 46}, {276, 42}};

    static QRectF cell(const QRectF &row, int column)
    {
        return QRectF(row.left() + columns[column].first, row.top(), columns[column].second, row.height());
    }

    void paintPlayer(const QRectF &row, const LeaguePlayer &player)
    {
        if (player.rank == 1)
            fill(row, paint::goldWash, 12);
        const QRectF disc(row.left() + 28, row.center().y() - 13, 26, 26);
        fill(disc, paint::players[player.player.colour], 13);
        write(disc, initialOf(player.player.name), 0xFFFFFF, 12, true);
        const QStringList cells = leagueCells(player);
        write(cell(row, 0), cells[0], paint::inkMuted, 13);
        write(cell(row, 1), cells[1], paint::ink, 16, false, Qt::AlignLeft);
        write(cell(row, 2), cells[2], paint::ink, 15);
        write(cell(row, 3), cells[3], paint::ink, 15);
        write(cell(row, 4), cells[4], paint::ink, 20, true);
        write(cell(row, 5), cells[5], paint::inkMuted, 13);
    }
};

PlainTable tableOf(const League &league)
{
    PlainTable table{Tr::tr("League"), leagueHeadings()};
    table.header.last() += " (%)";
    for (const LeaguePlayer &player : league.players)
        table.rows << QVariantList{player.rank, player.player.name, countOf(player.results),
                                   player.wins, player.points,      qRound(1000 * player.share()) / 10.0};
    return table;
}

QString textOf(const Season &season)
{
    QStringList lines{dotted({leagueTitle(season.rules), subtitleOf(season)})};
    for (const LeaguePlayer &player : season.league.players)
        lines << QString("%1. %2: %3").arg(numberText(player.rank), player.player.name, pointsText(player.points));
    return lines.join('\n') + '\n';
}

Printout printoutOf(const Season &season)
{
    // A printed table has its label first, so the rank stands with the name.
    Printout sheet{leagueTitle(season.rules), dotted({subtitleOf(season), leaguePointsText()}),
                   leagueHeadings().mid(1)};
    for (const LeaguePlayer &player : season.league.players) {
        sheet.rows << leagueCells(player).mid(1);
        sheet.rows.last().first().prepend(numberText(player.rank) + ". ");
    }
    return sheet;
}

} // namespace

QJsonObject leagueJson(const League &league)
{
    const auto playerJson = [](const LeaguePlayer &player) {
        return QJsonObject{{"rank", player.rank}, {"name", player.player.name}, {"games", countOf(player.results)},
                           {"wins", player.wins}, {"points", player.points},    {"share", player.share()}};
    };
    return {{"games", countOf(league.games)}, {"players", jsonArray(league.players, playerJson)}};
}

Task<QByteArray> exportLeague(const Season &season, const QString &format, Progress &progress)
{
    orThrow(checkExportFormat(format));
    if (season.league.games.empty())
        throw Error{ErrorCode::UnknownGame, Tr::tr("The league has no finished game, so there is no table to export.")};
    if (format == "csv")
        co_return csvOf(tableOf(season.league));
    if (format == "xlsx")
        co_return orThrow(xlsxOf(tableOf(season.league), progress));
    if (format == "json")
        co_return QJsonDocument(leagueJson(season.league)).toJson();
    if (format == "txt")
        co_return textOf(season).toUtf8();
    if (format == "png")
        co_return paint::pictureOf(pictureWidth,
                                   [&](QPainter &painter) { return LeaguePainter(painter).paintAll(season); });
    const std::vector<Printout> pages(1, printoutOf(season));
    co_return co_await pdfOf(pages, progress);
}

} // namespace remi
