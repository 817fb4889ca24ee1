#include "database/changelog.h"

#include "database/json.h"
#include "model/base/words.h"

namespace remi {
namespace {

const QStringList stepNames{"do", "undo", "redo"};

LogHead headAt(Database &database, GameId game, int revision)
{
    LogHead head;
    database.eachRow("SELECT revision, next_undo, next_redo FROM changes WHERE game_id = ? AND revision <= ? "
                     "ORDER BY revision DESC LIMIT 1",
                     {game, revision},
                     [&](const Row &row) { head = {row.number(0), row.optionalNumber(1), row.optionalNumber(2)}; });
    return head;
}

} // namespace

LogHead logHead(Database &database, GameId game)
{
    return headAt(database, game, std::numeric_limits<int>::max());
}

LoggedChange loggedChange(Database &database, GameId game, int revision)
{
    LoggedChange change;
    bool isWhole = false;
    database.eachRow("SELECT step, action, before, after FROM changes WHERE game_id = ? AND revision = ?",
                     {game, revision}, [&](const Row &row) {
                         const QJsonDocument before = parseJson(row.text(2));
                         isWhole = before.isObject();
                         change = {static_cast<Step>(indexOf(stepNames, row.text(0))), row.text(1), before.object(),
                                   parseJson(row.text(3)).object()};
                     });
    if (!isWhole)
        database.throwDamaged(Tr::tr("the change log of game %1 has a gap").arg(game));
    return change;
}

std::vector<QJsonObject> changesSincePlayBegan(Database &database, GameId game)
{
    std::vector<QJsonObject> patches;
    database.eachRow(
        "SELECT before FROM changes WHERE game_id = ? AND action = 'change' AND revision > "
        "(SELECT min(revision) FROM changes WHERE game_id = ? AND action = 'round') ORDER BY revision DESC",
        {game, game}, [&](const Row &row) { patches.push_back(parseJson(row.text(0)).object()); });
    return patches;
}

LogHead appendChange(Database &database, GameId game, const LogHead &head, const LoggedChange &change,
                     const QDateTime &now)
{
    const int revision = head.revision + 1;
    LogHead next{.revision = revision, .nextUndo = revision};
    if (change.step == Step::Undo) {
        next.nextUndo = headAt(database, game, head.nextUndo.value_or(0) - 1).nextUndo;
        next.nextRedo = revision;
    } else if (change.step == Step::Redo) {
        next.nextRedo = headAt(database, game, head.nextRedo.value_or(0) - 1).nextRedo;
    }
    if (change.ends)
        next = {revision, change.ends->nextUndo, change.ends->nextRedo};
    database.exec("INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                  {game, revision, now.toSecsSinceEpoch(), stepNames[static_cast<int>(change.step)], change.action,
                   orNull(next.nextUndo), orNull(next.nextRedo), jsonText(change.before), jsonText(change.after)});
    return next;
}

} // namespace remi
