#include "app/service/imports.h"

#include "database/gamestore.h"
#include "database/playerstore.h"
#include "database/rulesstore.h"
#include "model/game/evaluate.h"
#include "model/players/names.h"

#include <QSet>

namespace remi {
namespace {

using Keep = std::function<void(const Game &, const GameState &)>;

Result<ImportReport> walk(Database &database, const ImportPlan &plan, Progress &progress, const Keep &keep)
{
    ImportReport report;
    QSet<QString> seen;
    QHash<QString, int> totalOf;
    for (const Game &game : plan.games) {
        REMI_TRY(progress.reach(report.games + report.duplicates, countOf(plan.games)));
        if (seen.contains(game.uuid) || hasGame(database, game.uuid)) {
            ++report.duplicates;
            continue;
        }
        seen << game.uuid;
        const GameState state = evaluate(game);
        ++report.games;
        report.rounds += state.roundsCounted;
        for (const SeatId seat : seatOrder(game)) {
            const QString &name = game.nameOf(seat);
            const QString key = nameKey(name);
            if (!totalOf.contains(key)) {
                totalOf[key] = countOf(report.totals);
                report.totals.emplace_back(findPlayer(database, name).value_or(Player{.name = name}).name, 0);
            }
            report.totals[totalOf[key]].second += state.standings[seat].total;
        }
        keep(game, state);
    }
    return report;
}

} // namespace

Result<ImportReport> previewImport(Store &store, const ImportPlan &plan, Progress &progress)
{
    return store.db().read([&] { return walk(store.db(), plan, progress, [](const Game &, const GameState &) {}); });
}

Result<ImportReport> runImport(Store &store, const ImportPlan &plan, const QString &source, Progress &progress)
{
    Database &database = store.db();
    const QDateTime now = store.now();
    return database.write([&] {
        std::optional<qint64> batch;
        GameInserter inserter(database, now);
        auto report = walk(database, plan, progress, [&](Game game, const GameState &state) {
            if (!batch)
                batch = openBatch(database, source, now);
            if (!game.date.isValid())
                game.date = now.date();
            inserter.insert(game);
            cacheFinished(database, game.id, state.finished());
            addToBatch(database, game.id, *batch);
        });
        const std::vector<RuleSet> own = loadHouseRules(database);
        for (const RuleSet &rules : plan.houseRules) {
            if (!findBy(own, rules.id, &RuleSet::id))
                storeHouseRules(database, rules);
        }
        if (report)
            report->batch = batch;
        return report;
    });
}

Result<std::vector<ImportBatch>> listImports(Store &store)
{
    return store.db().read([&]() -> Result<std::vector<ImportBatch>> { return loadBatches(store.db()); });
}

Result<UndoneImport> undoImport(Store &store, qint64 batch)
{
    return store.db().write([&]() -> Result<UndoneImport> {
        const std::vector<ImportBatch> batches = loadBatches(store.db());
        const ImportBatch *found = findBy(batches, batch, &ImportBatch::id);
        if (!found)
            return fail(ErrorCode::UnknownBatch, Tr::tr("There is no import %1.").arg(batch));
        const int kept = countOf(dropBatch(store.db(), batch));
        return UndoneImport{found->games - kept, kept};
    });
}

QString importSummary(const ImportPlan &plan, const ImportReport &report)
{
    QStringList lines{
        Tr::tr("%1, with %2.")
            .arg(Tr::tr("%n new game(s)", nullptr, report.games), Tr::tr("%n round(s)", nullptr, report.rounds))};
    if (report.duplicates > 0)
        lines << Tr::tr("Remi has %n game(s) of the file already.", nullptr, report.duplicates);
    if (!plan.ignoredColumns.isEmpty())
        lines << Tr::tr("Not read as scores: %1.").arg(listed(plan.ignoredColumns));
    if (plan.fromExportedSheet)
        lines << Tr::tr(
            "A sheet holds only scores, so its games come back finished, and without chips, cards or notes.");
    return lines.join(' ');
}

QString undoneImportText(const UndoneImport &undone)
{
    const QString removed = Tr::tr("Removed %n game(s).", nullptr, undone.removed);
    return undone.kept == 0
               ? removed
               : removed + ' ' + Tr::tr("Kept %n game(s) that had been changed since.", nullptr, undone.kept);
}

} // namespace remi
