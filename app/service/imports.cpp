#include "app/service/imports.h"

#include "app/service/leagues.h"
#include "database/gamestore.h"
#include "database/leaguestore.h"
#include "database/ledgerstore.h"
#include "database/playerstore.h"
#include "database/rulesstore.h"
#include "model/game/evaluate.h"
#include "model/players/names.h"

#include <QSet>

namespace remi {
namespace {

/// Tells a file's new games from its duplicates, and adds up the report.
class ImportTally
{
public:
    /// Gives the state of a new game, and nothing for a duplicate. Call it inside a transaction.
    std::optional<GameState> add(Database &database, const Game &game)
    {
        if (m_seen.contains(game.uuid) || hasGame(database, game.uuid)) {
            ++report.duplicates;
            return std::nullopt;
        }
        m_seen << game.uuid;
        GameState state = evaluate(game);
        ++report.games;
        report.rounds += state.roundsCounted;
        for (const SeatId seat : seatOrder(game)) {
            const QString &name = game.nameOf(seat);
            const QString key = nameKey(name);
            if (!m_indexOf.contains(key)) {
                m_indexOf[key] = countOf(report.players);
                const std::optional<Player> known = findPlayer(database, name);
                report.players.push_back({known ? known->name : name});
            }
            ImportedPlayer &player = report.players[m_indexOf[key]];
            player.total += state.standings[seat].total;
            player.wins += contains(state.winners(), seat) ? 1 : 0;
        }
        return state;
    }

    /// Whether the payment is new. Call it inside a transaction.
    bool add(Database &database, const PaidDebt &payment)
    {
        if (m_seen.contains(payment.uuid) || hasPayment(database, payment.uuid))
            return false;
        m_seen << payment.uuid;
        ++report.payments;
        return true;
    }

    /// Gives the leagues whose names are free. Call it inside a transaction.
    std::vector<LeagueRules> add(Database &database, std::vector<LeagueRules> leagues)
    {
        const std::vector<LeagueRules> own = loadLeagues(database);
        std::erase_if(leagues, [&](const LeagueRules &league) { return findLeague(own, league.name) != nullptr; });
        report.leagues += countOf(leagues);
        return leagues;
    }

    ImportReport report;

private:
    QSet<QString> m_seen;
    QHash<QString, int> m_indexOf;
};

} // namespace

Task<ImportReport> previewImport(Store &store, const ImportPlan &plan, Progress &progress,
                                 std::function<void(const Game &, const GameState &)> visit)
{
    ImportTally tally;
    // Each item gets a transaction of its own, since an open reader holds up every writer.
    const auto add = [&](const auto &item) {
        using Added = decltype(tally.add(store.db(), item));
        return orThrow(store.db().read([&]() -> Result<Added> { return tally.add(store.db(), item); }));
    };
    progress.beginStage(1);
    for (int index = 0; index < countOf(plan.games); ++index) {
        co_await progress.reach(index, countOf(plan.games));
        if (const auto state = add(plan.games[index]); state && visit)
            visit(plan.games[index], *state);
    }
    for (const PaidDebt &payment : plan.payments) {
        co_await progress.checkpoint();
        add(payment);
    }
    add(plan.leagues);
    co_return tally.report;
}

Task<ImportReport> runImport(Store &store, const ImportPlan &plan, const QString &source, Progress &progress)
{
    Database &database = store.db();
    const QDateTime now = store.now();
    Database::Transaction transaction(database, progress.isSliced() ? Access::WriteWithPauses : Access::Write);
    ImportTally tally;
    const auto batch = [&] {
        std::optional<qint64> &opened = tally.report.batch;
        if (!opened)
            opened = openBatch(database, source, now);
        return *opened;
    };
    GameInserter inserter(database, now);
    progress.beginStage(1);
    for (int index = 0; index < countOf(plan.games); ++index) {
        co_await progress.reach(index, countOf(plan.games));
        Game game = plan.games[index];
        const std::optional<GameState> state = tally.add(database, game);
        if (!state)
            continue;
        if (!game.date.isValid())
            game.date = now.date();
        // One game may be the whole file, so its rounds are stored one at a time.
        const std::vector<Round> rounds = std::exchange(game.rounds, {});
        inserter.insert(game);
        for (int round = 0; round < countOf(rounds); ++round) {
            co_await progress.reach(index + static_cast<double>(round) / countOf(rounds), countOf(plan.games));
            insertRound(database, game.id, round + 1, rounds[round]);
        }
        cacheFinished(database, game.id, state->finished());
        if (game.settings.chipValue)
            cacheWinnings(database, game.id, winningsIn(game, *state));
        addToBatch(database, game.id, batch());
    }
    for (PaidDebt payment : plan.payments) {
        co_await progress.checkpoint();
        if (!tally.add(database, payment))
            continue;
        for (Player *player : {&payment.debt.from, &payment.debt.to})
            *player = findOrAddPlayer(database, player->name);
        insertPayment(database, payment, batch());
    }
    for (const LeagueRules &league : tally.add(database, plan.leagues))
        storeLeague(database, league, batch());
    const std::vector<RuleSet> own = loadHouseRules(database);
    for (const RuleSet &rules : plan.houseRules) {
        if (!findBy(own, rules.id, &RuleSet::id))
            storeHouseRules(database, rules);
    }
    transaction.commit();
    co_return tally.report;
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
    if (report.payments > 0)
        lines << Tr::tr("%n new payment(s).", nullptr, report.payments);
    if (report.leagues > 0)
        lines << Tr::tr("%n new league(s).", nullptr, report.leagues);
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
