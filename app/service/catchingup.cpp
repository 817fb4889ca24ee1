#include "app/service/catchingup.h"

#include "app/service/arrivalnews.h"
#include "database/importstore.h"
#include "database/recordstore.h"
#include "model/book/gamemerge.h"
#include "model/book/keptmerge.h"
#include "model/book/peoplemerge.h"
#include "model/book/repeats.h"
#include "model/book/wording.h"
#include "model/game/evaluate.h"

namespace remi {
namespace {

using HeldGame = std::shared_ptr<const BookGame>;

class CatchUp
{
public:
    CatchUp(Database &database, const ImportPlan &plan, const InTransaction &read)
        : m_database(database), m_theirs(plan.book), m_seeksRepeats(plan.source != ImportPlan::Source::Undo),
          m_read(read), m_asker(plan.answers, newChangeId())
    {
    }

    Task<Arrival> run(Progress &progress)
    {
        m_read([&] {
            m_mine = loadSmallRecords(m_database);
            m_casts = loadCasts(m_database);
        });
        for (const HeldGame &game : m_theirs.games) {
            m_theirGames.insert(game->game.uuid, game);
            m_theirCasts.push_back(game->cast);
        }
        orThrow(m_people.join(m_theirCasts));
        for (int index = 0; index < countOf(m_theirs.games); ++index) {
            co_await progress.reach(index, countOf(m_theirs.games));
            receive(m_theirs.games[index]);
        }
        mergeTheRest();
        ArrivalNews news(m_mine, m_theirs, m_merged);
        for (const BookChanges::OfGame &change : m_arrival.changes.games) {
            co_await progress.checkpoint();
            news.addGame(change, theyHave(change.after->game.uuid), m_repeats.contains(change.after->game.uuid));
        }
        report(news);
        co_return std::move(m_arrival);
    }

private:
    const Records &players() const { return m_people.players(); }

    HeldGame load(GameId id) const
    {
        HeldGame game;
        m_read([&] { game = std::make_shared<BookGame>(loadBookGame(m_database, id)); });
        return game;
    }

    /// Notes what a game is to become. `before` counts only the first time.
    void note(const HeldGame &before, const HeldGame &after)
    {
        auto &games = m_arrival.changes.games;
        const auto [place, isNew] = m_placeOf.try_emplace(after->game.uuid, games.size());
        if (isNew)
            games.push_back({before, after});
        games[place->second].after = after;
    }

    void note(const HeldGame &before, BookGame after) { note(before, std::make_shared<BookGame>(std::move(after))); }

    /// What has been paid for a game does not come with it, unless the whole book does.
    bool startsInMoney(const BookGame &game) const
    {
        return game.game.settings.inMoney && !(m_theirs.alone && evaluate(game.game).finished());
    }

    void receive(const HeldGame &theirs)
    {
        const QString &uuid = theirs->game.uuid;
        if (m_placeOf.contains(uuid))
            return;
        if (!m_casts.contains(uuid))
            return add(theirs);
        const HeldGame mine = load(m_casts[uuid].game);
        BookGame merged = mergeGames(*mine, *theirs, players(), m_asker);
        bool &inMoney = merged.game.settings.inMoney;
        // A game from a sheet, with no stakes, says nothing of whether the whole game is to make a debt.
        const auto hasGivenWay = [&](const Game &game) {
            return game.fromSheet && !merged.game.fromSheet && !game.settings.chipValue;
        };
        if (hasGivenWay(mine->game))
            inMoney = startsInMoney(*theirs);
        inMoney |= !m_theirs.alone && theirs->game.settings.inMoney && !hasGivenWay(theirs->game);
        note(mine, std::move(merged));
    }

    void add(HeldGame theirs)
    {
        const auto cast = mapped<QStringList>(theirs->cast, [&](const QString &id) { return m_people.idInNews(id); });
        if (cast != theirs->cast || startsInMoney(*theirs) != theirs->game.settings.inMoney) {
            BookGame here = changedInto(*theirs, {theirs->game, cast}, m_asker.change());
            here.game.settings.inMoney = startsInMoney(*theirs);
            theirs = std::make_shared<BookGame>(std::move(here));
        }
        note(nullptr, theirs);
        auto &candidates = onlyMineOn(theirs->game.date);
        const auto twin = candidates.empty() ? candidates.end() : candidates.find(likenessKey(*theirs, players()));
        if (twin == candidates.end())
            return;
        const HeldGame mine = candidates.extract(twin).mapped();
        BookGame own = *mine;
        BookGame other = *theirs;
        if (settleRepeat(own, other, players(), m_asker) == Repeats::One)
            m_repeats << own.game.uuid << other.game.uuid;
        note(mine, std::move(own));
        note(nullptr, std::move(other));
    }

    /// Gives the games of that day that the sender does not know of, and that could have a repeat, by their likeness.
    std::multimap<QString, HeldGame> &onlyMineOn(QDate date)
    {
        const auto [place, isNew] = m_onlyMine.try_emplace(date);
        std::map<GameId, QString> games;
        if (isNew && m_seeksRepeats && !m_casts.empty())
            m_read([&] { games = gamesOn(m_database, date, std::numeric_limits<GameId>::max()); });
        for (const auto &[id, uuid] : games) {
            if (theyHave(uuid) || !m_casts.contains(uuid))
                continue;
            const HeldGame game = load(id);
            if (const QString key = likenessKey(*game, players()); !key.isEmpty())
                place->second.emplace(key, game);
        }
        return place->second;
    }

    bool theyHave(const QString &uuid) const
    {
        return m_theirGames.contains(uuid) || m_theirs.unchanged.contains(uuid);
    }

    Records theirPayments() const
    {
        Records payments = m_theirs.payments;
        for (auto &[uuid, record] : payments) {
            PaymentCard payment = paymentOf(record);
            payment.from = m_people.idInNews(payment.from);
            payment.to = m_people.idInNews(payment.to);
            if (const Record here{valuesOf(payment)}; here.values != record.values && !m_mine.payments.contains(uuid))
                record.adopt(here, {paidPart}, m_asker.change());
        }
        return payments;
    }

    /// Gives the ids of the players of every game that there is to be.
    QSet<QString> seatEveryoneOnce()
    {
        QSet<QString> seated;
        const auto seatOnce = [&](const QStringList &cast, const std::function<BookChanges::OfGame()> &game) {
            const QStringList once = m_people.seatedOnce(cast, [&] { return whichGameText(game().after->game); });
            if (once != cast) {
                const BookChanges::OfGame change = game();
                note(change.before, changedInto(*change.after, {change.after->game, once}, m_asker.change()));
            }
            seated.unite({once.begin(), once.end()});
        };
        for (const BookChanges::OfGame &change : std::vector(m_arrival.changes.games))
            seatOnce(change.after->cast, [&] { return change; });
        for (const auto &[uuid, stored] : m_casts) {
            if (!m_placeOf.contains(uuid))
                seatOnce(stored.cast, [&, id = stored.game] {
                    const HeldGame game = load(id);
                    return BookChanges::OfGame{game, game};
                });
        }
        return seated;
    }

    void mergeTheRest()
    {
        const QSet<QString> seated = seatEveryoneOnce();
        Records known = theirPayments();
        // What is brought back was here beside all the others before.
        if (!m_seeksRepeats)
            known.insert(m_mine.payments.begin(), m_mine.payments.end());
        m_merged.payments = mergePayments(m_mine.payments, known, players(), m_asker, m_repeats);
        m_merged.leagues = mergeLeagues(m_mine.leagues, m_theirs.leagues, players(), m_asker);
        m_merged.houseRules = mergeHouseRules(m_mine.houseRules, m_theirs.houseRules, m_asker);
        orThrow(m_people.settleNames(seated + playersNamedIn(m_merged)));
        m_merged.players = players();

        std::vector<RecordChange> &records = m_arrival.changes.records;
        for (const RecordKind kind : smallKinds)
            addChanges(records, kind, m_mine.records(kind), m_merged.records(kind));
        QHash<QString, int> places;
        for (const QString &name : m_theirs.order)
            places[name] = countOf(places);
        std::ranges::stable_sort(records, {}, [&](const RecordChange &change) {
            return std::pair(change.kind, places.value(recordName(change.kind, change.key)));
        });
    }

    void countWhatTheyLack(ImportReport &report) const
    {
        int games = 0;
        for (const auto &[uuid, stored] : m_casts)
            games += theyHave(uuid) ? 0 : 1;
        for (const auto &[before, after, log] : m_arrival.changes.games) {
            const HeldGame theirs = m_theirGames.value(after->game.uuid);
            games += theirs && theirs != after && !visibleChanges(*theirs, *after, players()).isEmpty() ? 1 : 0;
        }
        report.gamesTheyLack = games;
        for (const auto &[uuid, record] : m_merged.payments) {
            const auto theirs = m_theirs.payments.find(uuid);
            report.paymentsTheyLack +=
                theirs == m_theirs.payments.end() || theirs->second.values != record.values ? 1 : 0;
        }
        for (const RecordKind kind : {RecordKind::Player, RecordKind::League, RecordKind::Rules}) {
            const Records &theirs = m_theirs.records(kind);
            for (const auto &[key, record] : m_merged.records(kind))
                report.theyLackMore |= theirs.contains(key) ? theirs.at(key).history.mark() != record.history.mark()
                                                            : kind != RecordKind::Player;
        }
    }

    void report(ArrivalNews &news)
    {
        QSet<QString> seatedBefore;
        for (const auto &[uuid, stored] : m_casts)
            seatedBefore.unite({stored.cast.begin(), stored.cast.end()});
        ImportReport &report = m_arrival.report;
        report = news.finish(m_arrival.changes.records, m_repeats, seatedBefore,
                             [&](const QString &id) { return m_people.idInNews(id); });
        report.questions = m_asker.questions();
        if (m_asker.hasAsked() && !report.addsAnything() && m_asker.unanswered() == 0)
            report.news.push_back({.kind = News::Kind::Change,
                                   .title = Tr::tr("What you have stands, and the other device will be told")});
        if (!m_theirs.alone)
            countWhatTheyLack(report);
        auto &games = m_arrival.changes.games;
        if (m_theirs.alone && !games.empty())
            report.game = withNames(*games.front().after, players());
        std::erase_if(games, [](const BookChanges::OfGame &change) {
            return change.before && change.before->history == change.after->history &&
                   change.before->game.settings.inMoney == change.after->game.settings.inMoney;
        });
    }

    Database &m_database;
    const Book &m_theirs;
    bool m_seeksRepeats;
    const InTransaction &m_read;
    Asker m_asker;
    Book m_mine;
    Book m_merged;
    PeopleMerge m_people{m_mine.players, m_theirs.players, m_asker};
    std::map<QString, StoredCast> m_casts;
    QHash<QString, HeldGame> m_theirGames;
    std::vector<QStringList> m_theirCasts;
    std::map<QDate, std::multimap<QString, HeldGame>> m_onlyMine;
    /// These are the UUIDs of each two games or payments that are one.
    QSet<QString> m_repeats;
    Arrival m_arrival;
    /// This says where each game is among the changes.
    std::map<QString, size_t> m_placeOf;
};

} // namespace

Task<Arrival> planArrival(Database &database, const ImportPlan &plan, const InTransaction &read, Progress &progress)
{
    CatchUp catchUp(database, plan, read);
    co_return co_await catchUp.run(progress);
}

} // namespace remi
