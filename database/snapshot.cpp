#include "database/snapshot.h"

#include "database/pendingfile.h"
#include "database/schema.h"
#include "model/base/words.h"

namespace remi {

Result<> takeSnapshot(Database &database, PendingFile &file)
{
    REMI_TRY(file.create(database.path()));
    const auto copied = database.vacuumInto(file.temporaryPath());
    if (copied)
        return {};
    QFile::remove(file.temporaryPath() + "-journal");
    // SQLite does not say which of the two files was at fault, but only the copy can have run out of room.
    const Error &error = copied.error();
    if (error.code == ErrorCode::DiskFull)
        return tl::unexpected(diskFull(file.target()));
    if (error.code == ErrorCode::FileError)
        return fail(
            error.code,
            Tr::tr("%1 could not be copied to %2. Check the disk, and try again.").arg(database.path(), file.target()));
    return copied;
}

Result<> keepCopyUnderLock(const Database &database, const QString &path)
{
    // VACUUM cannot run inside a transaction, but another connection may read until the first one writes.
    const auto reader = Database::openAsItIs(database.path());
    REMI_TRY(reader);
    PendingFile copy(path);
    REMI_TRY(takeSnapshot(**reader, copy));
    const auto published = copy.publish();
    // The caller stops at an error, so the message must not sound as if its work were done.
    return published || !copy.isPublished() ? published : cannotWrite(path, Tr::tr("the disk did not confirm it"));
}

Result<bool> holdsTheSameRecords(Database &database, const QString &otherPath)
{
    const QStringList passing{"preferences", "drafts", "shares", "phone_seats", "sent_entries"};
    // Every table has a primary key, so with equal counts it is enough to look for differences one way.
    const QString differs = "SELECT (SELECT count(*) FROM main.%1) <> (SELECT count(*) FROM other.%1) "
                            "OR EXISTS (SELECT * FROM main.%1 EXCEPT SELECT * FROM other.%1)";
    return database.read([&]() -> Result<bool> {
        database.exec("ATTACH ? AS other", {otherPath});
        return std::ranges::none_of(tableNames(database), [&](const QString &table) {
            return !passing.contains(table) && database.value(differs.arg(table)).toBool();
        });
    });
}

Inventory inventoryOf(Database &database)
{
    const auto all = [&](const QString &sql) {
        QSet<QString> names;
        database.eachRow(sql, {}, [&](const Row &row) { names << row.text(0); });
        return names;
    };
    return {
        all("SELECT uuid FROM games WHERE in_bin = 0"),
        all("SELECT uuid || (SELECT coalesce(max(revision), 0) FROM changes WHERE game_id = id) FROM games WHERE in_bin = 0"),
        all("SELECT uuid FROM payments WHERE taken_back = 0"),
        all("SELECT json_array(name, kind, from_date, to_date, search, best) FROM leagues"),
        all("SELECT rules FROM house_rules")};
}

} // namespace remi
