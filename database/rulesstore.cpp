#include "database/rulesstore.h"

#include "database/json.h"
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

void storeHouseRules(Database &database, const RuleSet &rules)
{
    database.exec("INSERT INTO house_rules VALUES (?, ?) ON CONFLICT DO UPDATE SET rules = excluded.rules",
                  {rules.id, jsonText(rulesToJson(rules))});
}

void dropHouseRules(Database &database, const QString &id)
{
    database.exec("DELETE FROM house_rules WHERE id = ?", {id});
}

} // namespace remi
