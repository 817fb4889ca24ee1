#include "app/exchange/exporting.h"

#include "app/display/resulttext.h"
#include "app/exchange/archive.h"
#include "app/exchange/printout.h"
#include "app/exchange/resultpicture.h"
#include "app/exchange/sheetwriter.h"
#include "app/service/gamelists.h"
#include "model/base/words.h"

namespace remi {
namespace {

[[noreturn]] void refuseAsEmpty()
{
    throw Error{ErrorCode::UnknownGame, Tr::tr("There are no games to export.")};
}

Task<Export> exportArchive(Store &store, std::optional<GameId> game, Progress &progress)
{
    progress.beginStage(1);
    const ArchiveText text = co_await writeArchive(store, game, progress);
    if (text.isEmpty)
        refuseAsEmpty();
    if (text.bytes.size() > maxImportBytes)
        throw Error{ErrorCode::BadSetting,
                    Tr::tr("This file would be larger than the %1 MB that Remi can import. Make a backup instead.")
                        .arg(maxImportBytes / megabyte)};
    co_await progress.reach(1, 1);
    Export made{text.bytes, text.games};
    co_return made;
}

} // namespace

QString fileNameFor(const Game &game, const QString &ending)
{
    return "remi-" + game.date.toString(Qt::ISODate) + ending;
}

Result<> checkExportFormat(const QString &format)
{
    if (!QStringList{"csv", "xlsx", "json", "txt", "pdf", "png"}.contains(format))
        return fail(ErrorCode::Usage, Tr::tr("The file's name must end in .csv, .xlsx, .json, .txt, .pdf or .png."));
    return {};
}

Task<Export> exportGames(Store &store, std::optional<GameId> game, const QString &format, Progress &progress)
{
    orThrow(checkExportFormat(format));
    if (format == "png" && !game)
        throw Error{ErrorCode::BadSetting, Tr::tr("A picture shows one game. Use PDF for all of them.")};
    if (format == "json")
        co_return co_await exportArchive(store, game, progress);

    int count = 0;
    int leftOut = 0;
    SheetWriter sheet;
    // These are the games as text, or as the one picture.
    QByteArrayList pieces;
    std::vector<Printout> printouts;
    const std::function<void(const GameView &)> add = [&](const GameView &view) {
        ++count;
        if (format == "txt")
            pieces << resultText(view).toUtf8() + '\n';
        else if (format == "png")
            pieces << orThrow(resultPicture(view));
        else if (format == "pdf")
            printouts.push_back(printoutOf(view));
        else if (hasScores(view.game, view.state))
            sheet.add(view);
        else
            ++leftOut;
    };
    const GameFilter everyGame;
    progress.beginStage(0.5);
    if (game)
        add(orThrow(viewGame(store, *game)));
    else
        co_await eachGame(store, everyGame, progress, add);
    if (count == 0)
        refuseAsEmpty();

    progress.beginStage(1);
    Export made{.games = count};
    if (format == "csv")
        made.bytes = co_await sheet.csv(progress);
    else if (format == "xlsx")
        made.bytes = co_await sheet.xlsx(progress);
    else if (format == "pdf")
        made.bytes = co_await pdfOf(printouts, progress);
    else
        made.bytes = pieces.join('\n');
    co_await progress.reach(1, 1);
    if (leftOut > 0)
        made.warnings << Tr::tr("The sheet has no rows for %n game(s) in which no round was played.", nullptr, leftOut);
    co_return made;
}

Task<Export> exportStandings(Store &store, std::optional<GameId> game, const QString &format, Progress &progress)
{
    if (format == "json")
        throw Error{ErrorCode::Usage, Tr::tr("A JSON export always holds whole games.")};
    if (format != "csv" && format != "xlsx")
        co_return co_await exportGames(store, game, format, progress);
    Export made;
    PlainTable table = standingsTable();
    const std::function<void(const GameView &)> add = [&](const GameView &view) {
        ++made.games;
        addStandings(table, view);
    };
    const GameFilter everyGame;
    if (game)
        add(orThrow(viewGame(store, *game)));
    else
        co_await eachGame(store, everyGame, progress, add);
    made.bytes = format == "csv" ? csvOf(table) : orThrow(xlsxOf(table, progress));
    co_return made;
}

Task<Export> exportSeating(Store &store, GameId game, Progress &progress)
{
    const GameView view = orThrow(viewGame(store, game));
    if (view.game.mode() == Mode::OneTable)
        throw Error{ErrorCode::BadSetting, Tr::tr("This game is not a tournament.")};
    orThrow(checkNotOver(view.game, view.state));
    const std::vector<Printout> pages(1, seatingPrintout(view));
    Export made{.games = 1};
    made.bytes = co_await pdfOf(pages, progress);
    co_return made;
}

QByteArray blankSheet(const RuleSet &rules)
{
    Progress progress;
    return pdfOf({blankPrintout(rules)}, progress).result().value();
}

} // namespace remi
