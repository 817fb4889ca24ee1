#include "app/service/importundo.h"

#include "app/service/bookchanges.h"
#include "database/ledgerstore.h"
#include "database/recordstore.h"
#include "model/base/words.h"
#include "model/book/takingback.h"

namespace remi {
namespace {

/// Works out the changes that take an import back. Use it inside a transaction.
class TakeBack
{
public:
    TakeBack(Database &database, const std::vector<ArrivedRecord> &arrived)
        : m_database(database), m_now(loadSmallRecords(database)), m_wanted(m_now), m_casts(loadCasts(database))
    {
        for (const ArrivedRecord &record : arrived) {
            if (record.kind == RecordKind::Game)
                takeBackGame(record);
            else if (!record.hasChangedSince)
                takeBackRecord(record);
            else if (record.kind == RecordKind::Player)
                m_changedPlayers << record.key;
        }
        takeBackPlayers();
        for (const RecordKind kind : smallKinds)
            addChanges(changes.records, kind, m_now.records(kind), m_wanted.records(kind));
    }

    BookChanges changes;
    UndoneImport undone;

private:
    void takeBackGame(const ArrivedRecord &record)
    {
        const auto stored = m_casts.find(record.key);
        if (stored == m_casts.end())
            return;
        if (!record.hasChangedSince && !record.former) {
            changes.removedGames[record.key] = stored->second.game;
            m_casts.erase(stored);
            ++undone.removed;
            return;
        }
        auto former = record.hasChangedSince ? std::nullopt : gameOf(record.key, record.former->record);
        if (!former) {
            ++undone.kept;
            return;
        }
        const auto now = std::make_shared<BookGame>(loadBookGame(m_database, stored->second.game));
        former->game.id = now->game.id;
        former->game.rematchOf = now->game.rematchOf;
        former->game.settings.inMoney = record.former->inMoney;
        stored->second.cast = former->cast;
        changes.games.push_back({now, std::make_shared<BookGame>(std::move(*former)), record.former->log});
    }

    void takeBackRecord(const ArrivedRecord &record)
    {
        Records &records = m_wanted.records(record.kind);
        const Record now = records[record.key];
        if (record.former)
            records[record.key] = record.former->record;
        else
            records.erase(record.key);
        if (!record.former || record.former->record.values.empty()) {
            undone.payments += now.values.contains(paidPart) && stands(paymentOf(now), m_now.players) ? 1 : 0;
            undone.leagues += now.values.contains(leaguePart) ? 1 : 0;
        }
    }

    void takeBackPlayers()
    {
        // What has been said of a person since then was said of all their ids.
        for (const auto &[id, player] : m_now.players) {
            if (cardOf(player).isAlias && m_changedPlayers.contains(survivorIn(m_now.players, id)))
                m_wanted.players[id] = player;
        }
        const auto going =
            mapped<std::vector<GameId>>(changes.removedGames, [](const auto &game) { return game.second; });
        QSet<QString> named = playersNamedIn(m_wanted) + playersHeldInReserve(m_database, going);
        for (const BookChanges::OfGame &change : changes.games)
            named.unite(fitsPlayers(change) ? QSet<QString>()
                                            : QSet(change.before->cast.begin(), change.before->cast.end()));
        const auto casts = mapped<std::vector<QStringList>>(m_casts, [](const auto &game) { return game.second.cast; });
        m_wanted.players = playersTakenBack(m_now.players, m_wanted.players, casts, named);
        undone.kept +=
            static_cast<int>(std::erase_if(changes.games, [&](const auto &change) { return !fitsPlayers(change); }));
        undone.restored = countOf(changes.games);
    }

    /// Two of a game's former players may have been merged since.
    bool fitsPlayers(const BookChanges::OfGame &change) const
    {
        return !seatsSomeoneTwice(change.after->cast, m_wanted.players);
    }

    Database &m_database;
    Book m_now;
    Book m_wanted;
    std::map<QString, StoredCast> m_casts;
    QSet<QString> m_changedPlayers;
};

Result<UndoneImport> takeBackBatch(Store &store, qint64 batch)
{
    Database &database = store.db();
    const std::vector<ImportBatch> batches = loadBatches(database);
    if (!findBy(batches, batch, &ImportBatch::id))
        return fail(ErrorCode::UnknownBatch, Tr::tr("There is no import %1.").arg(batch));
    const std::vector<ArrivedRecord> arrived = recordsOfBatch(database, batch);
    dropBatch(database, batch);
    TakeBack takeBack(database, arrived);
    const Ledger before = loadLedger(database);
    Progress progress;
    REMI_TRY(storeChanges(store, takeBack.changes, {}, progress).result());
    takeBack.undone.warnings = overpaymentWarnings(before, loadLedger(database));
    return takeBack.undone;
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
                        .book = loadSmallRecords(database),
                        .answers = {Prefer::Theirs, Repeats::Both}};
        for (const ArrivedRecord &record : recordsOfBatch(database, batch)) {
            if (const auto id = record.kind == RecordKind::Game ? gameWithUuid(database, record.key) : std::nullopt)
                plan.book.games.push_back(std::make_shared<BookGame>(loadBookGame(database, *id)));
        }
        std::ranges::sort(plan.book.games, {}, [](const auto &one) { return one->game.id; });
        return plan;
    });
}

QString removedText(const UndoneImport &undone)
{
    QStringList parts;
    if (undone.removed > 0)
        parts << Tr::tr("%n game(s)", nullptr, undone.removed);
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
        remarks << Tr::tr("Remi puts %n game(s) back as before.", nullptr, undone.restored);
    return remarks;
}

QString undoneImportText(const UndoneImport &undone)
{
    const QString removed = removedText(undone);
    return (QStringList(removed.isEmpty() ? Tr::tr("Taken back.") : Tr::tr("Removed %1.").arg(removed)) +
            undoneImportRemarks(undone))
        .join(' ');
}

} // namespace remi
