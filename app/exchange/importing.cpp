#include "app/exchange/importing.h"

#include "app/exchange/archive.h"
#include "app/service/files.h"
#include "model/names.h"
#include "model/presets.h"
#include "model/words.h"

#include <QCryptographicHash>
#include <QUuid>

namespace remi {
namespace {

/// Equal for one game in any spelling of the file, with its players in any order.
QByteArray digestOf(const SheetGame &game)
{
    QStringList columns;
    for (int player = 0; player < game.names.size(); ++player) {
        QString column = nameKey(game.names[player]);
        for (const SheetLine &line : game.rounds)
            column += '\t' + (line[player].score ? QString::number(*line[player].score) : QString());
        columns << column;
    }
    columns.sort();
    return QCryptographicHash::hash((game.date.toString(Qt::ISODate) + '\n' + columns.join('\n')).toUtf8(),
                                    QCryptographicHash::Sha256);
}

/// A sheet does not say how a game was to end, so every round counts and the game is then ended.
Result<Game> gameOf(const SheetGame &sheet, const RuleSet &rules, bool rulesWereAsked)
{
    const SheetCell &corner = sheet.rounds.front().front();
    if (sheet.names.size() > maxEntrants || countOf(sheet.rounds) > maxStoredRounds)
        return fail(ErrorCode::BadFile,
                    placeText(corner.row, corner.column) + ": " +
                        Tr::tr("one game can have %1 players and %2 rounds at most. Split it with --game-column.")
                            .arg(maxEntrants)
                            .arg(maxStoredRounds));
    Game game{.date = sheet.date, .rules = rules, .endedEarly = true};
    for (const QString &name : sheet.names)
        game.seats.push_back({{.name = name}, countOf(game.seats)});
    const bool hands = rules.scoring == Scoring::HandOnly;
    for (const SheetLine &line : sheet.rounds) {
        Table table{.dealer = countOf(game.rounds) % countOf(line), .reported = true};
        for (const SheetCell &cell : line) {
            Entry entry{.seat = countOf(table.entries)};
            (hands ? entry.hand : entry.points) = cell.score;
            if (hands && cell.score && *cell.score < 0) {
                if (rulesWereAsked && rules.bonuses.empty())
                    return fail(
                        ErrorCode::BadFile,
                        placeText(cell.row, cell.column) + ": " +
                            Tr::tr("%1 has no negative scores. Try --rules points-low.").arg(displayName(rules)));
                entry = {.seat = entry.seat, .hand = 0, .adjust = *cell.score};
            }
            table.entries.push_back(entry);
        }
        game.rounds.push_back({.tables = {std::move(table)}});
    }
    return game;
}

Result<ImportPlan> planSheet(Store &store, const Grid &grid, const ImportOptions &options)
{
    const auto known = allRules(store);
    REMI_TRY(known);
    const bool asked = !options.rulesId.isEmpty();
    const auto usual = findRules(*known, asked ? options.rulesId : "points-high");
    REMI_TRY(usual);
    const auto sheet = readSheet(grid, options.sheet);
    REMI_TRY(sheet);

    ImportPlan plan{.ignoredColumns = sheet->ignoredColumns, .warnings = sheet->warnings};
    QHash<QByteArray, int> seen;
    for (const SheetGame &read : sheet->games) {
        const RuleSet *named = asked ? nullptr : findBy(*known, read.rulesId, &RuleSet::id);
        auto game = gameOf(read, named ? *named : *usual, asked);
        REMI_TRY(game);
        // The UUID is the fingerprint. Two equal games in one file are still two games.
        const QByteArray digest = digestOf(read);
        const QUuid own = QUuid::fromString(read.uuid);
        game->uuid = (own.isNull() ? QUuid::createUuidV5(QUuid(), digest + QByteArray::number(seen[digest]++)) : own)
                         .toString(QUuid::WithoutBraces);
        plan.games.push_back(std::move(*game));
    }
    return plan;
}

} // namespace

Result<ImportPlan> planImport(Store &store, const QByteArray &bytes, const ImportOptions &options)
{
    if (bytes.size() > maxImportBytes)
        return fail(ErrorCode::BadFile, Tr::tr("The text is larger than the limit of 50 MB."));
    if (bytes.startsWith("PK\3\4")) {
        const auto workbook = readXlsx(bytes);
        REMI_TRY(workbook);
        auto plan = planSheet(store, workbook->grid, options);
        if (plan && !workbook->otherSheets.isEmpty())
            plan->warnings
                << Tr::tr("Only the first sheet with cells is read, and not %1.").arg(listed(workbook->otherSheets));
        return plan;
    }
    if (bytes.startsWith("\xD0\xCF\x11\xE0"))
        return fail(ErrorCode::BadFile,
                    Tr::tr("This is an old or encrypted Excel file. Save it as plain xlsx or CSV."));
    if (bytes.startsWith("%PDF") || bytes.startsWith("\x89PNG") || bytes.startsWith("\xFF\xD8\xFF"))
        return fail(ErrorCode::BadFile, Tr::tr("This is a PDF or a picture. Remi reads CSV, xlsx and its own JSON."));
    if (bytes.startsWith("SQLite format"))
        return fail(ErrorCode::BadFile, Tr::tr("This is a database. To bring back a backup, restore it instead."));

    const auto text = decodeText(bytes, options.encoding);
    REMI_TRY(text);
    if (QStringView(*text).trimmed().startsWith('{')) {
        auto archive = readArchive(text->toUtf8());
        REMI_TRY(archive);
        return ImportPlan{std::move(archive->games), archive->houseRules};
    }
    return readDelimited(*text).and_then([&](const Grid &grid) { return planSheet(store, grid, options); });
}

Result<ImportPlan> planFileImport(Store &store, const QString &path, const ImportOptions &options)
{
    return readFile(path, maxImportBytes).and_then([&](const QByteArray &bytes) {
        return planImport(store, bytes, options);
    });
}

} // namespace remi
