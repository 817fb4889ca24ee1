#include "database/search.h"

#include "database/playerstore.h"
#include "model/players/names.h"

#include <QRegularExpression>

namespace remi {
namespace {

/// Whether the word is one of the name's words. Its start will do too, unless that is in a player's name, so that Jan's
/// games are not mixed with January's.
bool isWordOf(const QString &name, const SearchTerm &term)
{
    constexpr int shortestStart = 3;
    const QString word = term.text.endsWith('.') ? term.text.chopped(1) : term.text;
    return std::ranges::any_of(searchKey(name).split(' '), [&](const QString &own) {
        return own == word || (word.size() >= shortestStart && term.players.empty() && own.startsWith(word));
    });
}

void findDates(SearchTerm &term, const QList<QLocale> &languages)
{
    static const QRegularExpression year(R"(\A[0-9]{4}\z)");
    for (const QLocale &language : languages) {
        term.year = year.match(term.text).hasMatch() ? term.text.toInt() : 0;
        for (int month = 1; month <= 12 && term.month == 0; ++month)
            term.month = isWordOf(language.standaloneMonthName(month), term) ? month : 0;
    }
}

std::vector<RuleSet> rulesPlayed(Database &database)
{
    std::vector<RuleSet> all;
    database.eachRow(
        "SELECT rules_id, json_extract(rules, '$.name') FROM (SELECT rules_id, max(id) AS game_id FROM games "
        "GROUP BY rules_id) JOIN game_rules USING (game_id)",
        {}, [&](const Row &row) { all.push_back({.id = row.text(0), .name = row.text(1)}); });
    return all;
}

std::vector<SearchTerm> withoutNeedlessTexts(Database &database, std::vector<SearchTerm> terms)
{
    for (SearchTerm &term : terms) {
        if (term != SearchTerm{.text = term.text} && gamesThatMention(database, term.text).empty())
            term.text.clear();
    }
    return terms;
}

} // namespace

std::vector<SearchTerm> searchTerms(Database &database, const QString &search, const QList<QLocale> &languages)
{
    const QStringList words = searchKey(search.simplified()).split(' ', Qt::SkipEmptyParts);
    if (words.isEmpty())
        return {};
    const std::vector<Player> players = playersInGames(database);
    const std::vector<RuleSet> played = rulesPlayed(database);
    std::vector<SearchTerm> terms;
    for (const QString &word : words) {
        SearchTerm &term = terms.emplace_back(SearchTerm{.text = word});
        std::ranges::copy_if(players, std::back_inserter(term.players),
                             [&](const Player &player) { return searchKey(player.name).contains(word); });
        for (const RuleSet &rules : played) {
            if (isWordOf(displayName(rules), term) || isWordOf(rules.name, term))
                term.rules << rules.id;
        }
        findDates(term, languages);
    }
    return terms;
}

std::vector<SearchTerm> termsToKeep(Database &database, const QString &search)
{
    return withoutNeedlessTexts(database, searchTerms(database, search, {QLocale()}));
}

std::vector<SearchTerm> termsOfOlderLeague(Database &database, const QString &search)
{
    std::vector<SearchTerm> terms = searchTerms(
        database, search, {QLocale(QLocale::English), QLocale(QLocale::Romanian), QLocale(QLocale::NorwegianBokmal)});
    for (SearchTerm &term : terms)
        term.rules.clear();
    return withoutNeedlessTexts(database, std::move(terms));
}

std::vector<GameId> gamesThatMention(Database &database, const QString &word)
{
    std::vector<GameId> ids;
    if (word.isEmpty())
        return ids;
    database.eachRow("SELECT id, coalesce(title, game_title) || ' ' || note AS words FROM games WHERE words <> ' '", {},
                     [&](const Row &row) {
                         if (searchKey(row.text(1)).contains(word))
                             ids.push_back(row.id(0));
                     });
    return ids;
}

} // namespace remi
