#include "app/exchange/importing.h"

#include "app/exchange/archive.h"
#include "app/exchange/ownsheet.h"
#include "app/exchange/sheetgames.h"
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

class Planner
{
public:
    Planner(std::vector<RuleSet> known, const ImportOptions &options, Progress &progress, SheetFindings &findings)
        : m_known(std::move(known)), m_options(options), m_progress(progress), m_findings(findings)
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

        QByteArray utf8 = utf8Of(bytes);
        if (QByteArrayView(utf8).trimmed().startsWith('{'))
            co_return co_await planArchive(utf8);
        Grid grid = co_await readDelimited(utf8, m_progress);
        co_return co_await planSheet(grid);
    }

private:
    QByteArray utf8Of(const QByteArray &bytes) const
    {
        const QString text = orThrow(decodeText(bytes, m_options.encoding));
        QStringView rest = text;
        while (rest.startsWith(QChar(QChar::ByteOrderMark)))
            rest = rest.sliced(1);
        return rest.toUtf8();
    }

    Task<ImportPlan> planArchive(const QByteArray &json) const
    {
        Archive archive = co_await readArchive(json, m_progress);
        for (const RuleSet &rules : archive.extras.houseRules) {
            if (const RuleSet *own = findBy(m_known, rules.id, &RuleSet::id); own && *own != rules)
                archive.warnings
                    << Tr::tr(
                           "Remi has other house rules with the id “%1”, and keeps those. The file's games keep their own.")
                           .arg(rules.id);
        }
        ImportPlan plan{.games = std::move(archive.games),
                        .houseRules = std::move(archive.extras.houseRules),
                        .leagues = std::move(archive.extras.leagues),
                        .payments = std::move(archive.extras.payments),
                        .warnings = archive.warnings.list()};
        co_return plan;
    }

    Task<ImportPlan> planWorkbook(const QByteArray &bytes) const
    {
        WorkbookSheet sheet = co_await readWorkbookSheet(bytes, m_options.sheetName, m_progress);
        if (sheet.name == ownSheetName)
            sheet.others.removeOne(standingsSheetName);
        const bool pickedByRemi = m_options.sheetName.isEmpty() && !sheet.others.isEmpty();
        const QString which = Tr::tr("Only the sheet “%1” is read, and not %2.").arg(sheet.name, listed(sheet.others));
        try {
            ImportPlan plan = co_await planSheet(sheet.grid);
            plan.warnings = sheet.warnings + (pickedByRemi ? QStringList(which) : QStringList()) + plan.warnings;
            co_return plan;
        } catch (const Error &error) {
            if (!pickedByRemi || error.code != ErrorCode::BadFile)
                throw;
            throw Error{error.code, which + ' ' + error.message,
                        error.remedy == Remedy::None ? Remedy::PickSheet : error.remedy, error.field};
        }
    }

    Task<ImportPlan> planSheet(Grid &grid) const
    {
        std::optional<RuleSet> chosenRules;
        if (!m_options.rulesId.isEmpty())
            chosenRules = orThrow(findRules(m_known, m_options.rulesId));
        SheetReading reading(m_options.sheet, m_progress);
        Task<Sheet> read = readSheet(grid, reading);
        co_await read.end();
        m_findings.preview = reading.preview;
        Sheet sheet = orThrow(read.result());
        grid.clear();
        ImportPlan plan{.ignoredColumns = sheet.ignoredColumns,
                        .fromExportedSheet = std::ranges::any_of(sheet.games, &SheetGame::isExported)};
        if (m_options.takesSuggestion && !plan.fromExportedSheet) {
            m_findings.suggestion = suggestRules(sheet, m_known);
            if (!chosenRules)
                chosenRules = orThrow(findRules(m_known, m_findings.suggestion->rulesId));
        }
        const RuleSet *chosen = chosenRules ? &*chosenRules : nullptr;
        plan.games = co_await gamesOfSheet(sheet, m_known, chosen, reading);
        for (Game &game : plan.games)
            game.date = game.date.isValid() ? game.date : m_options.date;
        plan.warnings = reading.warnings.list();
        co_return plan;
    }

    std::vector<RuleSet> m_known;
    const ImportOptions &m_options;
    Progress &m_progress;
    SheetFindings &m_findings;
};

} // namespace

Task<ImportPlan> planImport(Store &store, const QByteArray &bytes, const ImportOptions &options, Progress &progress,
                            SheetFindings *findings)
{
    SheetFindings unwanted;
    Planner planner(orThrow(allRules(store)), options, progress, findings ? *findings : unwanted);
    progress.beginStage(0.2);
    try {
        co_return co_await planner.plan(bytes);
    } catch (const std::bad_alloc &) {
        refuseFile(Tr::tr("There is not enough memory for this file."));
    }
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
