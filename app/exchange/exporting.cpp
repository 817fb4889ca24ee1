#include "app/exchange/exporting.h"

#include "app/exchange/archive.h"
#include "app/exchange/printout.h"
#include "app/exchange/sheetwriter.h"
#include "model/base/words.h"
#include "model/rules/houserules.h"

namespace remi {
namespace {

Result<QByteArray> jsonOf(Store &store, const QByteArrayList &games, bool withHouseRules)
{
    auto houseRules = allRules(store);
    REMI_TRY(houseRules);
    std::erase_if(*houseRules, [&](const RuleSet &rules) { return !withHouseRules || isPreset(rules.id); });
    QByteArray text = archiveText(games, *houseRules);
    if (text.size() > maxImportBytes)
        return fail(ErrorCode::BadSetting,
                    Tr::tr("This file would be larger than the %1 MB that Remi can import. Make a backup instead.")
                        .arg(maxImportBytes / megabyte));
    return text;
}

} // namespace

Result<Export> exportGames(Store &store, std::optional<GameId> game, const QString &format, Progress &progress)
{
    if (!QStringList{"csv", "xlsx", "json", "pdf", "png"}.contains(format))
        return fail(ErrorCode::Usage, Tr::tr("The file's name must end in .csv, .xlsx, .json, .pdf or .png."));
    if (format == "png" && !game)
        return fail(ErrorCode::BadSetting, Tr::tr("A picture shows one game. Use PDF for all of them."));

    int count = 0;
    int leftOut = 0;
    SheetWriter sheet;
    QByteArrayList archived;
    std::vector<Printout> printouts;
    const auto add = [&](const GameView &view) {
        ++count;
        if (format == "json")
            archived << archivedGame(view.game);
        else if (format == "pdf" || format == "png")
            printouts.push_back(printoutOf(view));
        else if (view.state.roundsCounted > 0)
            sheet.add(view);
        else
            ++leftOut;
    };
    REMI_TRY(game ? viewGame(store, *game).map(add) : eachGame(store, {}, progress, add));
    if (count == 0)
        return fail(ErrorCode::UnknownGame, Tr::tr("There are no games to export."));

    const Result<QByteArray> bytes = format == "csv"    ? sheet.csv(progress)
                                     : format == "xlsx" ? sheet.xlsx(progress)
                                     : format == "json" ? jsonOf(store, archived, !game)
                                     : format == "pdf"  ? pdfOf(printouts)
                                                        : pngOf(printouts.front());
    REMI_TRY(bytes);
    REMI_TRY(progress.reach(count, count));
    Export made{*bytes, count};
    if (leftOut > 0)
        made.warnings << Tr::tr("The sheet has no rows for %n game(s) in which no round was played.", nullptr, leftOut);
    return made;
}

QByteArray blankSheet(const RuleSet &rules)
{
    return pdfOf({blankPrintout(rules)});
}

} // namespace remi
