#include "app/service/imports.h"

#include "app/service/catchingup.h"
#include "app/service/changing.h"
#include "app/service/sheetmatching.h"
#include "database/historystore.h"
#include "database/importstore.h"
#include "database/recordstore.h"

namespace remi {
namespace {

Task<ImportReport> storeBook(Store &store, const ImportPlan &plan, const QString &source, Progress &progress)
{
    const InTransaction inThisTransaction = [](const std::function<void()> &work) { work(); };
    progress.beginStage(0.2);
    Arrival arrival = co_await planArrival(store.db(), plan, inThisTransaction, progress);
    ImportReport &report = arrival.report;
    if (!report.openQuestions().empty())
        co_return std::move(report);
    if (report.addsAnything())
        report.batch = openBatch(store.db(), source, store.now());
    progress.beginStage(1);
    co_await storeChanges(store, arrival.changes, report.batch, progress);
    co_return std::move(report);
}

Task<ImportReport> storeSheet(Store &store, const ImportPlan &plan, const QString &source, Progress &progress)
{
    Database &database = store.db();
    SheetMatcher matcher(store, plan);
    std::optional<qint64> opened;
    const auto batch = [&] { return *(opened = opened ? opened : openBatch(database, source, store.now())); };
    GameInserter inserter(database, store.now());
    progress.beginStage(1);
    for (int index = 0; index < countOf(plan.games); ++index) {
        co_await progress.reach(index, countOf(plan.games));
        Game game = plan.games[index];
        GameState state;
        const GameMatch match = matcher.add(game, state);
        if (const auto *updated = std::get_if<UpdatedGame>(&match)) {
            const BookGame was = loadBookGame(database, updated->before.game.id);
            orThrow(recordChange(store, updated->before, withSeating(updated->after), Step::Do, "change"));
            const FormerRecord former{
                {valuesOf(was.game, was.cast), was.history}, was.game.settings.inMoney, updated->before.log};
            addToBatch(database, batch(), recordName(RecordKind::Game, was.game.uuid), former,
                       loadHistory(database, RecordKind::Game, was.game.uuid));
        } else if (std::holds_alternative<NewGame>(match)) {
            game.fromSheet = plan.source == ImportPlan::Source::ExportedSheet;
            co_await storeNewGame(database, inserter, game, state, progress, index, countOf(plan.games));
            addToBatch(database, batch(), recordName(RecordKind::Game, game.uuid), {}, {});
        }
    }
    ImportReport report = matcher.report();
    report.batch = opened;
    co_return report;
}

} // namespace

Task<ImportReport> previewImport(Store &store, const ImportPlan &plan, Progress &progress,
                                 std::function<void(const Game &, const GameState &)> visit)
{
    // Each item gets a transaction of its own, since an open reader holds up every writer.
    const InTransaction read = [&](const std::function<void()> &work) {
        orThrow(store.db().read([&]() -> Result<> {
            work();
            return {};
        }));
    };
    progress.beginStage(1);
    if (plan.isBook()) {
        Arrival arrival = co_await planArrival(store.db(), plan, read, progress);
        co_return std::move(arrival.report);
    }
    std::optional<SheetMatcher> matcher;
    read([&] { matcher.emplace(store, plan); });
    for (int index = 0; index < countOf(plan.games); ++index) {
        co_await progress.reach(index, countOf(plan.games));
        Game game = plan.games[index];
        GameState state;
        bool isNew = false;
        read([&] { isNew = std::holds_alternative<NewGame>(matcher->add(game, state)); });
        if (isNew && visit)
            visit(game, state);
    }
    co_return matcher->report();
}

Task<ImportReport> runImport(Store &store, const ImportPlan &plan, const QString &source, Progress &progress)
{
    Database::Transaction transaction(store.db(), progress.isSliced() ? Access::WriteWithPauses : Access::Write);
    const auto storeAll = plan.isBook() ? storeBook : storeSheet;
    ImportReport report = co_await storeAll(store, plan, source, progress);
    if (const std::vector<Question> open = report.openQuestions(); !open.empty())
        throw unanswered(open);
    transaction.commit();
    co_return report;
}

} // namespace remi
