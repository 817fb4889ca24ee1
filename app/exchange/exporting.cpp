#include "app/exchange/exporting.h"

#include "app/exchange/archive.h"
#include "app/exchange/printout.h"
#include "app/exchange/sheetwriter.h"
#include "app/service/backups.h"
#include "app/service/files.h"
#include "model/houserules.h"
#include "model/words.h"

namespace remi {

Result<int> exportGames(Store &store, std::optional<GameId> game, const QString &path, const QString &format,
                        Progress &progress)
{
    if (!QStringList{"csv", "xlsx", "json", "pdf", "png"}.contains(format))
        return fail(ErrorCode::Usage, Tr::tr("The file's name must end in .csv, .xlsx, .json, .pdf or .png."));
    if (format == "png" && !game)
        return fail(ErrorCode::BadSetting, Tr::tr("A picture shows one game. Use PDF for all of them."));
    REMI_TRY(checkNotTheDatabase(store.db().path(), path));

    int count = 0;
    SheetWriter sheet;
    QByteArrayList archived;
    std::vector<Printout> printouts;
    const auto add = [&](const GameView &view) {
        ++count;
        if (format == "json")
            archived << archivedGame(view.game);
        else if (format == "pdf" || format == "png")
            printouts.push_back(printoutOf(view));
        else
            sheet.add(view);
    };
    REMI_TRY(game ? viewGame(store, *game).map(add) : eachGame(store, {}, progress, add));
    if (count == 0)
        return fail(ErrorCode::UnknownGame, Tr::tr("There are no games to export."));

    auto houseRules = allRules(store);
    REMI_TRY(houseRules);
    std::erase_if(*houseRules, [&](const RuleSet &rules) { return game || isPreset(rules.id); });
    const Result<QByteArray> bytes = format == "csv"    ? sheet.csv()
                                     : format == "xlsx" ? sheet.xlsx()
                                     : format == "json" ? archiveText(archived, *houseRules)
                                     : format == "pdf"  ? pdfOf(printouts)
                                                        : pngOf(printouts.front());
    REMI_TRY(bytes);
    REMI_TRY(progress.reach(count, count));
    REMI_TRY(writeWholeFile(path, *bytes));
    return count;
}

Result<> exportBlankSheet(Store &store, const RuleSet &rules, const QString &path)
{
    REMI_TRY(checkNotTheDatabase(store.db().path(), path));
    return writeWholeFile(path, pdfOf({blankPrintout(rules)}));
}

} // namespace remi
