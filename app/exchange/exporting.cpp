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

Task<Export> exportGames(Store &store, std::optional<GameId> game, const QString &format, Progress &progress)
{
    if (!QStringList{"csv", "xlsx", "json", "pdf", "png"}.contains(format))
        throw Error{ErrorCode::Usage, Tr::tr("The file's name must end in .csv, .xlsx, .json, .pdf or .png.")};
    if (format == "png" && !game)
        throw Error{ErrorCode::BadSetting, Tr::tr("A picture shows one game. Use PDF for all of them.")};

    int count = 0;
    int leftOut = 0;
    SheetWriter sheet;
    QByteArrayList archived;
    std::vector<Printout> printouts;
    const std::function<void(const GameView &)> add = [&](const GameView &view) {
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
    const GameFilter everyGame;
    progress.beginStage(0.5);
    if (game)
        add(orThrow(viewGame(store, *game)));
    else
        co_await eachGame(store, everyGame, progress, add);
    if (count == 0)
        throw Error{ErrorCode::UnknownGame, Tr::tr("There are no games to export.")};

    progress.beginStage(1);
    Export made{.games = count};
    if (format == "csv")
        made.bytes = co_await sheet.csv(progress);
    else if (format == "xlsx")
        made.bytes = co_await sheet.xlsx(progress);
    else if (format == "pdf")
        made.bytes = co_await pdfOf(printouts, progress);
    else
        made.bytes = orThrow(format == "json" ? jsonOf(store, archived, !game) : pngOf(printouts.front()));
    co_await progress.reach(1, 1);
    if (leftOut > 0)
        made.warnings << Tr::tr("The sheet has no rows for %n game(s) in which no round was played.", nullptr, leftOut);
    co_return made;
}

QByteArray blankSheet(const RuleSet &rules)
{
    Progress progress;
    return pdfOf({blankPrintout(rules)}, progress).result().value();
}

} // namespace remi
