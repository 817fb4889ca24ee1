#include "app/exchange/importing.h"

#include "app/exchange/archive.h"
#include "app/exchange/link.h"
#include "app/exchange/ownsheet.h"
#include "app/exchange/sheetgames.h"
#include "app/exchange/sheetparting.h"
#include "app/exchange/standings.h"
#include "app/exchange/workbook.h"
#include "app/service/files.h"
#include "model/rules/presets.h"

namespace remi {
namespace {

bool isZipArchive(const QByteArray &bytes)
{
    return bytes.startsWith("PK\3\4");
}

void checkNotAnotherKindOfFile(const QByteArray &bytes)
{
    if (bytes.startsWith("\xD0\xCF\x11\xE0"))
        refuseFile(Tr::tr("This is an old or encrypted Excel file. Save it as plain xlsx or CSV."));
    if (bytes.startsWith("%PDF") || bytes.startsWith("\x89PNG") || bytes.startsWith("\xFF\xD8\xFF"))
        refuseFile(Tr::tr("This is a PDF or a picture. Remi reads CSV, xlsx and its own JSON."));
    if (bytes.startsWith("SQLite format"))
        refuseFile(Tr::tr("This is a database. To bring back a backup, restore it instead."));
}

QByteArray withoutByteOrderMarks(QStringView text)
{
    while (text.startsWith(QChar(QChar::ByteOrderMark)))
        text = text.sliced(1);
    return text.toUtf8();
}

class Planner
{
public:
    Planner(Store &store, const ImportOptions &options, Progress &progress, SheetFindings &findings)
        : m_store(store), m_known(orThrow(allRules(store))), m_options(options), m_progress(progress),
          m_findings(findings)
    {
    }

    Task<ImportPlan> plan(const QByteArray &bytes)
    {
        if (isZipArchive(bytes))
            co_return co_await planWorkbook(bytes);
        checkNotAnotherKindOfFile(bytes);
        if (!m_options.sheetName.isEmpty())
            refuseFile(Tr::tr("The file is not a workbook, so it has no sheet “%1”.").arg(m_options.sheetName));
        // Remi's own JSON can be large, and needs no decoding.
        const bool asExported = startsLikeAnArchive(bytes);
        checkByteCount(bytes.size(), asExported ? maxImportBytes : maxSheetBytes);
        if (asExported && bytes.isValidUtf8())
            co_return co_await planArchive(bytes);

        QByteArray utf8 = withoutByteOrderMarks(orThrow(decodeText(bytes, m_options.encoding)));
        if (QByteArrayView(utf8).trimmed().startsWith('{'))
            co_return co_await planArchive(utf8);
        if (holdsALink(utf8)) {
            const QByteArray json = orThrow(archiveInLink(utf8));
            co_return co_await planArchive(json);
        }
        Grid grid = co_await readDelimited(utf8, m_progress);
        Sheet sheet = co_await readGrid(grid);
        co_return co_await planSheet(sheet);
    }

private:
    Task<ImportPlan> planArchive(const QByteArray &json) const
    {
        const IsUnchanged isUnchanged = orThrow(unchangedGames(m_store));
        Archive archive = co_await readArchive(json, isUnchanged, m_progress);
        ImportPlan plan{.source = ImportPlan::Source::Archive,
                        .book = std::move(archive.book),
                        .warnings = archive.warnings.list()};
        co_return plan;
    }

    Task<ImportPlan> planWorkbook(const QByteArray &bytes)
    {
        std::vector<WorkbookSheet> tabs = co_await readWorkbookSheets(bytes, m_options.sheetName, m_progress);
        WorkbookSheet &first = tabs.front();
        if (first.name == ownSheetName)
            first.others.removeOne(standingsSheetName);
        const bool pickedByRemi = m_options.sheetName.isEmpty() && !first.others.isEmpty();
        const QString which = Tr::tr("Only the sheet “%1” is read, and not %2.").arg(first.name, listed(first.others));
        if (pickedByRemi)
            m_reading.warnings.add(which, Remedy::PickSheet);
        Sheet all;
        for (WorkbookSheet &tab : tabs) {
            for (const QString &warning : std::as_const(tab.warnings))
                m_reading.warnings << warning;
            Task<Sheet> reading = readGrid(tab.grid);
            co_await reading.end();
            auto sheet = reading.result();
            const bool isTheLastChance = all.games.empty() && &tab == &tabs.back();
            if (sheet) {
                std::ranges::move(sheet->games, std::back_inserter(all.games));
                all.ignoredColumns << sheet->ignoredColumns;
            } else if (Error &error = sheet.error();
                       error.code != ErrorCode::BadFile || (tabs.size() == 1 && !pickedByRemi)) {
                throw error;
            } else if (!m_reading.foundNoScores || isTheLastChance) {
                error.message =
                    (pickedByRemi ? which : Tr::tr("In the sheet “%1”:").arg(tab.name)) + ' ' + error.message;
                error.remedy = error.remedy == Remedy::None ? Remedy::PickSheet : error.remedy;
                throw error;
            } else if (tab.name != standingsSheetName) {
                m_reading.warnings << Tr::tr("The sheet “%1” has no scores, and is left out.").arg(tab.name);
            }
        }
        all.ignoredColumns.removeDuplicates();
        co_return co_await planSheet(all);
    }

    Task<Sheet> readGrid(Grid &grid)
    {
        // An unknown id is a mistake in the command, and comes before any question about the sheet.
        if (!m_options.rulesId.isEmpty())
            orThrow(findRules(m_known, m_options.rulesId));
        Task<Sheet> read = readSheet(grid, m_reading);
        co_await read.end();
        if (m_findings.preview.columns.empty() || !m_reading.foundNoScores)
            m_findings.preview = m_reading.preview;
        grid.clear();
        co_return orThrow(read.result());
    }

    /// Gives nothing where each game is to get the rules that the sheet names for it, or else points-high.
    std::optional<RuleSet> rulesFor(const Sheet &sheet)
    {
        const bool namesRules =
            std::ranges::any_of(sheet.games, [](const SheetGame &game) { return !game.rulesId.isEmpty(); });
        const auto suggestion =
            namesRules || sheet.games.empty() ? std::nullopt : std::optional(suggestRules(sheet, m_known));
        m_findings.suggestion = suggestion;
        if (!m_options.rulesId.isEmpty())
            return orThrow(findRules(m_known, m_options.rulesId));
        if (!suggestion)
            return std::nullopt;
        const RuleSet suggested = orThrow(findRules(m_known, suggestion->rulesId));
        if (!m_options.takesSuggestion && suggested.hasContracts())
            m_reading.warnings.add(
                Tr::tr("The sheet is read as %1: %2.").arg(displayName(suggested), suggestion->reason),
                Remedy::CheckRules);
        return m_options.takesSuggestion || suggested.hasContracts() ? std::optional(suggested) : std::nullopt;
    }

    Task<ImportPlan> planSheet(Sheet &sheet)
    {
        const bool isExported = std::ranges::any_of(sheet.games, &SheetGame::isExported);
        const std::optional<RuleSet> rules = rulesFor(sheet);
        if (rules && rules->lowestWins && !m_options.sheet.zero)
            checkZerosAreScores(sheet);
        if (m_options.sheet.games == GamesBy::Rows || (rules && rules->hasCards() && holdsFinalTotals(sheet))) {
            for (SheetGame &game : sheet.games) {
                if (!game.isExported()) {
                    game.totals = std::exchange(game.rounds, {}).front();
                    game.fromPaper = true;
                }
            }
        }
        ImportPlan plan{.source = isExported ? ImportPlan::Source::ExportedSheet : ImportPlan::Source::Sheet,
                        .ignoredColumns = sheet.ignoredColumns};
        const RuleSet *chosen = rules ? &*rules : nullptr;
        plan.games = co_await gamesOfSheet(sheet, m_known, chosen, m_reading);
        for (Game &game : plan.games)
            game.date = game.date.isValid() ? game.date : m_options.date;
        plan.warnings = m_reading.warnings.list();
        plan.remedies = m_reading.warnings.remedies();
        co_return plan;
    }

    Store &m_store;
    std::vector<RuleSet> m_known;
    const ImportOptions &m_options;
    Progress &m_progress;
    SheetFindings &m_findings;
    SheetReading m_reading{m_options.sheet, m_progress};
};

} // namespace

Task<ImportPlan> planImport(Store &store, const QByteArray &bytes, const ImportOptions &options, Progress &progress,
                            SheetFindings *findings)
{
    SheetFindings unwanted;
    Planner planner(store, options, progress, findings ? *findings : unwanted);
    progress.beginStage(0.2);
    try {
        ImportPlan plan = co_await planner.plan(bytes);
        plan.answers = options.answers;
        co_return plan;
    } catch (const std::bad_alloc &) {
        refuseFile(Tr::tr("There is not enough memory for this file."));
    }
}

bool holdsABook(const QByteArray &bytes)
{
    if (startsLikeAnArchive(bytes))
        return true;
    const auto text = isZipArchive(bytes) || bytes.size() > maxSheetBytes ? Result<QString>() : decodeText(bytes, {});
    const QByteArray utf8 = withoutByteOrderMarks(text.value_or(QString()));
    return QByteArrayView(utf8).trimmed().startsWith('{') || holdsALink(utf8);
}

QStringList sheetNamesIn(const QByteArray &bytes, Progress &progress)
{
    try {
        return isZipArchive(bytes) ? readSheetNames(bytes, progress) : QStringList();
    } catch (const Error &) {
        // planImport() reports what is wrong with the file.
        return {};
    }
}

} // namespace remi
