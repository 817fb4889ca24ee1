#include "database/leaguestore.h"

#include "database/json.h"
#include "database/playerstore.h"
#include "database/recordstore.h"
#include "model/base/jsonfield.h"
#include "model/players/names.h"

namespace remi {

namespace {

QJsonObject storedTerm(const SearchTerm &term)
{
    return {{"year", term.year},
            {"month", term.month},
            {"players", jsonArray(term.players, &Player::id)},
            {"rules", jsonArray(term.rules)},
            {"text", term.text}};
}

SearchTerm termIn(const QJsonValue &json, const PlayerOfId &playerOf)
{
    SearchTerm term{json["year"].toInt(),
                    json["month"].toInt(),
                    {},
                    json["rules"].toVariant().toStringList(),
                    json["text"].toString()};
    for (const auto &id : json["players"].toArray()) {
        if (const auto player = playerOf(id.toInteger()))
            term.players.push_back(*player);
    }
    return term;
}

} // namespace

std::vector<LeagueRules> loadLeagues(Database &database)
{
    return loadLeagues(database, [&](PlayerId id) { return playerWithId(database, survivorOf(database, id)); });
}

std::vector<LeagueRules> loadLeagues(Database &database, const PlayerOfId &playerOf)
{
    std::vector<LeagueRules> leagues;
    std::vector<QJsonArray> terms;
    database.eachRow("SELECT name, kind, from_date, to_date, search, best, terms FROM leagues ORDER BY name_key", {},
                     [&](const Row &row) {
                         leagues.push_back({row.text(0), row.text(1), QDate::fromString(row.text(2), Qt::ISODate),
                                            QDate::fromString(row.text(3), Qt::ISODate), row.text(4),
                                            row.optionalNumber(5)});
                         terms.push_back(parseJson(row.text(6)).array());
                     });
    for (int index = 0; index < countOf(leagues); ++index) {
        for (const auto &term : std::as_const(terms[index]))
            leagues[index].terms.push_back(termIn(term, playerOf));
    }
    return leagues;
}

QString termsText(const std::vector<SearchTerm> &terms)
{
    return jsonText(jsonArray(terms, storedTerm));
}

void writeLeague(Database &database, const LeagueRules &league)
{
    database.exec("INSERT OR REPLACE INTO leagues VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                  {nameKey(league.name), league.name, league.kind, league.from.toString(Qt::ISODate),
                   league.to.toString(Qt::ISODate), league.search, orNull(league.best), termsText(league.terms)});
}

void storeLeague(Database &database, const LeagueRules &league)
{
    changeRecord(database, RecordKind::League, nameKey(league.name), [&] { writeLeague(database, league); });
}

void dropLeague(Database &database, const QString &name)
{
    changeRecord(database, RecordKind::League, nameKey(name),
                 [&] { database.exec("DELETE FROM leagues WHERE name_key = ?", {nameKey(name)}); });
}

} // namespace remi
