#include "app/service/importundo.h"

#include "app/service/changing.h"
#include "database/gamestore.h"
#include "database/leaguestore.h"
#include "database/ledgerstore.h"
#include "model/base/words.h"

namespace remi {
namespace {

Result<UndoneImport> takeBackBatch(Store &store, qint64 batch)
{
    Database &database = store.db();
    const std::vector<ImportBatch> batches = loadBatches(database);
    const ImportBatch *found = findBy(batches, batch, &ImportBatch::id);
    if (!found)
        return fail(ErrorCode::UnknownBatch, Tr::tr("There is no import %1.").arg(batch));
    UndoneImport undone{.removed = countOf(untouchedGamesOf(database, batch)),
                        .payments = countOf(paymentsOfBatch(database, batch)),
                        .leagues = countOf(loadLeagues(database, batch))};
    undone.kept = found->games - undone.removed;
    const Ledger before = loadLedger(database);
    for (const GameId id : gamesUpdatedBy(database, batch)) {
        REMI_TRY(loadView(database, id).and_then([&](const GameView &view) {
            return reverseStep(store, view, Step::Undo);
        }));
        ++undone.restored;
    }
    dropBatch(database, batch);
    undone.warnings = overpaymentWarnings(before, loadLedger(database));
    return undone;
}

} // namespace

Result<std::vector<ImportBatch>> listImports(Store &store)
{
    return store.db().read([&]() -> Result<std::vector<ImportBatch>> { return loadBatches(store.db()); });
}

Result<UndoneImport> undoImport(Store &store, qint64 batch)
{
    return store.db().write([&] { return takeBackBatch(store, batch); });
}

Result<UndoneImport> previewUndoImport(Store &store, qint64 batch)
try {
    // The transaction is never committed.
    const Database::Transaction trial(store.db(), Access::Write);
    return takeBackBatch(store, batch);
} catch (const StorageFault &fault) {
    return tl::unexpected(fault.error);
}

Result<ImportPlan> planToBringBack(Store &store, qint64 batch)
{
    Database &database = store.db();
    return database.read([&]() -> Result<ImportPlan> {
        ImportPlan plan{.source = ImportPlan::Source::Undo,
                        .leagues = loadLeagues(database, batch),
                        .payments = paymentsOfBatch(database, batch),
                        .answers = {Prefer::Theirs, Repeats::Both}};
        std::vector<GameId> ids = untouchedGamesOf(database, batch);
        std::ranges::copy(gamesUpdatedBy(database, batch), std::back_inserter(ids));
        for (const GameId id : ids) {
            auto game = loadGame(database, id);
            REMI_TRY(game);
            plan.games.push_back(std::move(*game));
        }
        for (const Player &player : playersInGames(database))
            plan.players.push_back(cardOf(database, player));
        for (const PaidDebt &payment : plan.payments)
            plan.players.insert(plan.players.end(),
                                {cardOf(database, payment.debt.from), cardOf(database, payment.debt.to)});
        return plan;
    });
}

QString removedText(const UndoneImport &undone)
{
    QStringList parts{Tr::tr("%n game(s)", nullptr, undone.removed)};
    if (undone.payments > 0)
        parts << Tr::tr("%n payment(s)", nullptr, undone.payments);
    if (undone.leagues > 0)
        parts << Tr::tr("%n league(s)", nullptr, undone.leagues);
    return listed(parts);
}

QStringList undoneImportRemarks(const UndoneImport &undone)
{
    QStringList remarks;
    if (undone.kept > 0)
        remarks << Tr::tr("Remi keeps %n game(s) that you have changed since.", nullptr, undone.kept);
    if (undone.restored > 0)
        remarks << Tr::tr("The earlier scores come back in %n game(s).", nullptr, undone.restored);
    return remarks;
}

QString undoneImportText(const UndoneImport &undone)
{
    return (QStringList(Tr::tr("Removed %1.").arg(removedText(undone))) + undoneImportRemarks(undone)).join(' ');
}

} // namespace remi
