#include "app/service/imports.h"

#include "app/service/changing.h"
#include "app/service/leagues.h"
#include "database/gamestore.h"
#include "database/importstore.h"
#include "database/leaguestore.h"
#include "database/ledgerstore.h"
#include "database/rulesstore.h"
#include "database/search.h"
#include "model/game/evaluate.h"
#include "model/rules/houserules.h"

#include <QSet>

namespace remi {
namespace {

/// Goes through a file's games, payments and leagues, and adds up the report. Call its functions inside a transaction.
class ImportTally
{
public:
    ImportTally(Store &store, const ImportPlan &plan, bool stores)
        : m_database(store.db()), m_today(store.now().date()), m_players(store.db(), plan, stores),
          m_games(store.db(), plan)
    {
    }

    /// Gives the game its date and its players as they are here, and says what is to become of it.
    GameMatch add(Game &game, GameState &state)
    {
        std::vector<Player *> players;
        for (Seat &seat : game.seats)
            players.push_back(&(seat.player = {.name = seat.player.name}));
        // Two who shared a game are two people, whatever has been merged here. They keep the file's names.
        std::ignore = m_players.rename(players);
        game.date = game.date.isValid() ? game.date : m_today;
        state = evaluate(game);
        GameMatch match = m_games.match(game, state);
        if (std::holds_alternative<NewGame>(match)) {
            countNew(game, state);
        } else if (auto *updated = std::get_if<UpdatedGame>(&match)) {
            ++m_report.updated;
            for (Seat &seat : updated->after.seats)
                m_players.admit(seat.player);
        } else if (const auto *question = std::get_if<OpenQuestion>(&match)) {
            m_report.questions.push_back(*question);
        } else {
            ++m_report.duplicates;
        }
        return match;
    }

    /// Whether the payment is new. One between two who have been merged here is void.
    bool add(PaidDebt &payment)
    {
        if (m_seenPayments.contains(payment.uuid) || hasPayment(m_database, payment.uuid) ||
            !m_players.rename({&payment.debt.from, &payment.debt.to}))
            return false;
        m_seenPayments << payment.uuid;
        m_players.admit(payment.debt.from);
        m_players.admit(payment.debt.to);
        ++m_report.payments;
        return true;
    }

    /// Gives the leagues whose names are free.
    std::vector<LeagueRules> add(std::vector<LeagueRules> leagues)
    {
        const std::vector<LeagueRules> own = loadLeagues(m_database);
        std::erase_if(leagues, [&](const LeagueRules &league) { return findLeague(own, league.name) != nullptr; });
        m_report.leagues += countOf(leagues);
        for (LeagueRules &league : leagues) {
            for (SearchTerm &term : league.terms) {
                for (Player &player : term.players) {
                    std::ignore = m_players.rename({&player});
                    m_players.admit(player);
                }
            }
        }
        return leagues;
    }

    [[nodiscard]] ImportReport report() const
    {
        ImportReport report = m_report;
        report.newPlayers = m_players.newNames();
        return report;
    }

private:
    void countNew(Game &game, const GameState &state)
    {
        ++m_report.games;
        m_report.rounds += state.roundsCounted;
        for (Seat &seat : game.seats)
            m_players.admit(seat.player);
        for (const SeatId seat : seatOrder(game)) {
            const QString &name = game.nameOf(seat);
            if (!m_indexOf.contains(name)) {
                m_indexOf[name] = countOf(m_report.players);
                m_report.players.push_back({name});
            }
            ImportedPlayer &player = m_report.players[m_indexOf[name]];
            player.total += state.standings[seat].total;
            player.wins += contains(state.winners(), seat) ? 1 : 0;
        }
    }

    Database &m_database;
    QDate m_today;
    PlayerMatcher m_players;
    GameMatcher m_games;
    ImportReport m_report;
    QSet<QString> m_seenPayments;
    QHash<QString, int> m_indexOf;
};

Error unanswered(const std::vector<OpenQuestion> &questions)
{
    const OpenQuestion &first = questions.front();
    const QString more = questions.size() > 1 ? ' ' + Tr::tr("There are questions about %n more game(s).", nullptr,
                                                             countOf(questions) - 1)
                                              : QString();
    return {ErrorCode::NeedsAnswer, first.text + more, first.remedy};
}

} // namespace

Task<ImportReport> previewImport(Store &store, const ImportPlan &plan, Progress &progress,
                                 std::function<void(const Game &, const GameState &)> visit)
{
    // Each item gets a transaction of its own, since an open reader holds up every writer.
    const auto read = [&](const std::function<void()> &work) {
        orThrow(store.db().read([&]() -> Result<> {
            work();
            return {};
        }));
    };
    std::optional<ImportTally> tally;
    read([&] { tally.emplace(store, plan, false); });
    progress.beginStage(1);
    for (int index = 0; index < countOf(plan.games); ++index) {
        co_await progress.reach(index, countOf(plan.games));
        Game game = plan.games[index];
        GameState state;
        bool isNew = false;
        read([&] { isNew = std::holds_alternative<NewGame>(tally->add(game, state)); });
        if (isNew && visit)
            visit(game, state);
    }
    for (PaidDebt payment : plan.payments) {
        co_await progress.checkpoint();
        read([&] { tally->add(payment); });
    }
    read([&] { tally->add(plan.leagues); });
    co_return tally->report();
}

Task<ImportReport> runImport(Store &store, const ImportPlan &plan, const QString &source, Progress &progress)
{
    Database &database = store.db();
    const QDateTime now = store.now();
    Database::Transaction transaction(database, progress.isSliced() ? Access::WriteWithPauses : Access::Write);
    ImportTally tally(store, plan, true);
    std::optional<qint64> opened;
    const auto batch = [&] { return *(opened = opened ? opened : openBatch(database, source, now)); };
    GameInserter inserter(database, now);
    progress.beginStage(1);
    for (int index = 0; index < countOf(plan.games); ++index) {
        co_await progress.reach(index, countOf(plan.games));
        Game game = plan.games[index];
        GameState state;
        const GameMatch match = tally.add(game, state);
        if (const auto *updated = std::get_if<UpdatedGame>(&match)) {
            const GameView after =
                orThrow(recordChange(store, updated->before, withSeating(updated->after), Step::Do, "change"));
            addUpdateToBatch(database, after.game.id, after.log.revision, batch());
        }
        if (!std::holds_alternative<NewGame>(match))
            continue;
        // One game may be the whole file, so its rounds are stored one at a time.
        const std::vector<Round> rounds = std::exchange(game.rounds, {});
        inserter.insert(game);
        for (int round = 0; round < countOf(rounds); ++round) {
            co_await progress.reach(index + static_cast<double>(round) / countOf(rounds), countOf(plan.games));
            insertRound(database, game.id, round + 1, rounds[round]);
        }
        cacheFinished(database, game.id, state.finished());
        if (game.settings.chipValue)
            orThrow(cacheWinnings(database, game, state));
        addToBatch(database, game.id, batch());
    }
    double paid = 0;
    for (PaidDebt payment : plan.payments) {
        co_await progress.checkpoint();
        if (!tally.add(payment))
            continue;
        insertPayment(database, payment, batch());
        paid += static_cast<double>(payment.debt.money);
    }
    orThrow(checkLedgerHasRoom(database, paid));
    for (LeagueRules &league : tally.add(plan.leagues)) {
        if (league.terms.empty())
            league.terms = termsOfOlderLeague(database, league.search);
        storeLeague(database, league, batch());
    }
    std::vector<RuleSet> own = loadHouseRules(database);
    for (const RuleSet &rules : plan.houseRules) {
        if (!findBy(own, rules.id, &RuleSet::id))
            storeHouseRules(database, own.emplace_back(withFreeName(rules, own)));
    }
    ImportReport report = tally.report();
    if (!report.questions.empty())
        throw unanswered(report.questions);
    transaction.commit();
    report.batch = opened;
    co_return report;
}

QString importSummary(const ImportPlan &plan, const ImportReport &report)
{
    QStringList lines;
    if (report.games > 0 || (report.updated == 0 && report.questions.empty()))
        lines << Tr::tr("%1, with %2.")
                     .arg(Tr::tr("%n new game(s)", nullptr, report.games),
                          Tr::tr("%n round(s)", nullptr, report.rounds));
    if (report.payments > 0)
        lines << Tr::tr("%n new payment(s).", nullptr, report.payments);
    if (report.leagues > 0)
        lines << Tr::tr("%n new league(s).", nullptr, report.leagues);
    if (const int count = countOf(report.newPlayers); count > 0)
        lines << Tr::tr("New player(s): %1.", nullptr, count).arg(listed(report.newPlayers));
    if (report.updated > 0)
        lines << Tr::tr("The file's scores take the place of those in %n game(s).", nullptr, report.updated);
    if (report.duplicates > 0)
        lines << Tr::tr("Remi has %n game(s) of the file already.", nullptr, report.duplicates);
    if (!plan.ignoredColumns.isEmpty())
        lines << Tr::tr("Not read as scores: %1.").arg(listed(plan.ignoredColumns));
    if (plan.source == ImportPlan::Source::ExportedSheet && report.games > 0)
        lines << Tr::tr(
            "A sheet holds only scores, so its games come back finished, and without chips, cards or notes.");
    return lines.join(' ');
}

} // namespace remi
