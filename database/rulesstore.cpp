#include "database/rulesstore.h"

#include "database/json.h"
#include "database/recordstore.h"
#include "model/rules/rulesjson.h"

namespace remi {

std::vector<RuleSet> loadHouseRules(Database &database)
{
    std::vector<RuleSet> all;
    database.eachRow("SELECT rules FROM house_rules ORDER BY rowid", {}, [&](const Row &row) {
        const auto rules = rulesFromJson(parseJson(row.text(0)).object());
        if (!rules)
            database.throwDamaged(rules.error().message);
        all.push_back(*rules);
    });
    return all;
}

void writeHouseRules(Database &database, const RuleSet &rules)
{
    database.exec("INSERT INTO house_rules VALUES (?, ?) ON CONFLICT DO UPDATE SET rules = excluded.rules",
                  {rules.id, jsonText(rulesToJson(rules))});
}

void storeHouseRules(Database &database, const RuleSet &rules)
{
    changeRecord(database, RecordKind::Rules, rules.id, [&] { writeHouseRules(database, rules); });
}

void dropHouseRules(Database &database, const QString &id)
{
    changeRecord(database, RecordKind::Rules, id, [&] { database.exec("DELETE FROM house_rules WHERE id = ?", {id}); });
}

} // namespace remi
