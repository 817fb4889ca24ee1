#include "app/service/arrivalnews.h"

#include "model/base/words.h"
#include "model/book/gamemerge.h"
#include "model/book/wording.h"
#include "model/game/evaluate.h"
#include "model/money/ledger.h"
#include "model/players/names.h"

namespace remi {
namespace {

constexpr int toldOfAKind = 8;

int roundsThatDoNotCount(const Game &game)
{
    const auto isPlayed = [](const Round &round) { return std::ranges::any_of(round.tables, &Table::reported); };
    return static_cast<int>(std::ranges::count_if(game.rounds, isPlayed)) - evaluate(game).roundsCounted;
}

/// Lists the players of the payments that have not been taken back.
QSet<QString> playersWhoPaid(const Records &payments)
{
    QSet<QString> ids;
    for (const auto &[uuid, record] : payments) {
        if (const PaymentCard payment = paymentOf(record); !payment.takenBack)
            ids << payment.from << payment.to;
    }
    return ids;
}

} // namespace

void ArrivalNews::tell(News::Kind kind, const std::function<News()> &news)
{
    if (++m_told[kind] <= toldOfAKind)
        m_report.news.emplace_back(news()).kind = kind;
}

void ArrivalNews::addGame(const BookChanges::OfGame &change, bool isTheirs, bool isRepeat)
{
    const Records &players = m_merged.players;
    const BookGame &after = *change.after;
    const auto about = [&](const QString &title) {
        const Game game = withNames(after, players);
        return News{.title = title,
                    .detail = dotted({whichGameText(game), game.inBin ? QString() : leadText(game, evaluate(game))}),
                    .brief = dateText(game.date, Year::LeftOut),
                    .subject = game.uuid};
    };
    for (const QString &id : after.game.inBin ? QStringList() : after.cast) {
        if (!m_inNews.contains(id))
            m_newsCast << *m_inNews.insert(id);
    }
    if (isRepeat) {
        m_report.duplicates += change.before ? 0 : 1;
        if (!after.game.inBin)
            tell(News::Kind::Change, [&] { return about(Tr::tr("Noted twice, and counted once")); });
    } else if (!change.before) {
        addNewGame(withNames(after, players));
    } else if (const QStringList keys = visibleChanges(*change.before, after, players);
               !keys.isEmpty() || change.before->game.settings.inMoney != after.game.settings.inMoney) {
        ++m_report.updated;
        if (roundsThatDoNotCount(after.game) > roundsThatDoNotCount(change.before->game))
            m_report.warnings << Tr::tr("%1: the game now ends earlier, and what was played after that is not counted.")
                                     .arg(whichGameText(after.game));
        tell(News::Kind::Change,
             [&] { return about(changeText(withNames(*change.before, players), withNames(after, players), keys)); });
    } else if (!after.game.inBin && isTheirs) {
        ++m_report.duplicates;
    }
}

void ArrivalNews::addNewGame(const Game &game)
{
    if (game.inBin) {
        ++m_newInBin;
        return;
    }
    m_report.countNew(game, evaluate(game));
    m_days.insert(game.date);
    m_lastNewGame = game.uuid;
    if (m_theirs.alone && isKeptOutOfMoney(game))
        m_report.warnings << outOfMoneyText();
}

void ArrivalNews::addPayment(const RecordChange &change, bool isRepeat)
{
    const PaymentCard payment = paymentOf(*change.after);
    if (change.before && change.before->values == change.after->values)
        return;
    if (isRepeat && !payment.takenBack)
        return;
    if (!change.before && !isRepeat && stands(payment, m_merged.players)) {
        ++m_report.payments;
        m_newsCast << payment.from << payment.to;
    }
    tell(News::Kind::Payment, [&] {
        const QString remark = isRepeat            ? Tr::tr("Noted twice, and counted once")
                               : payment.takenBack ? Tr::tr("Taken back")
                                                   : QString();
        return News{.title = paidText(payment, m_merged.players),
                    .detail = dotted({dateText(payment.date), remark}),
                    .brief = Tr::tr("%1 to %2", "who paid whom")
                                 .arg(nameIn(m_merged.players, payment.from), nameIn(m_merged.players, payment.to))};
    });
}

void ArrivalNews::addPlayer(const RecordChange &change)
{
    const QString name = nameIn(m_merged.players, change.key);
    const PlayerCard now = cardOf(*change.after);
    const PlayerCard was = cardOf(change.before.value_or(Record()));
    const auto tellOfName = [&](const QString &title, const QString &detail) {
        tell(News::Kind::Name, [&] { return News{.title = title, .detail = detail, .brief = name, .subject = name}; });
    };
    const QString becomes = Tr::tr("%1 is now %2").arg(change.before ? was.player.name : now.player.name, name);
    if (!change.before) {
        if (now.mergedInto !=
                cardOf(m_theirs.players.contains(change.key) ? m_theirs.players.at(change.key) : Record()).mergedInto &&
            !now.isAlias)
            tellOfName(becomes, Tr::tr("In all their games"));
    } else if (!was.mergedInto.isEmpty()) {
        if (now.mergedInto.isEmpty())
            tellOfName(Tr::tr("%1 is a player of their own again").arg(name), Tr::tr("The merge is taken back"));
    } else if (was.player.name != name || (!now.mergedInto.isEmpty() && !now.isAlias)) {
        tellOfName(becomes, Tr::tr("In all their games"));
    } else if (now.mergedInto.isEmpty() && (was.player != now.player || was.archived != now.archived)) {
        tellOfName(name, was.archived == now.archived ? Tr::tr("Another colour or short name")
                         : now.archived               ? Tr::tr("Archived")
                                                      : Tr::tr("Still plays"));
    }
}

void ArrivalNews::addKept(const RecordChange &change)
{
    const Record was = change.before.value_or(Record());
    const Record &now = *change.after;
    if (was.values == now.values)
        return;
    const bool isLeague = change.kind == RecordKind::League;
    const Record &named = now.values.empty() ? was : now;
    const QString name = isLeague ? leagueOf(named).name : named[rulesPart]["name"].toString();
    m_report.leagues += isLeague && was.values.empty() ? 1 : 0;
    tell(isLeague ? News::Kind::League : News::Kind::Rules, [&] {
        return News{.title = (isLeague ? Tr::tr("The league “%1”") : Tr::tr("The rules “%1”")).arg(name),
                    .detail = now.values.empty()   ? Tr::tr("Removed")
                              : was.values.empty() ? Tr::tr("Added")
                                                   : Tr::tr("Changed"),
                    .brief = name};
    });
}

void ArrivalNews::matchPeople(const QSet<QString> &usedBefore, const std::function<QString(const QString &)> &idInNews)
{
    const auto personOf = [&](const QString &id) { return survivorIn(m_merged.players, id); };
    QSet<QString> theirNames;
    for (const auto &[id, player] : m_theirs.players)
        theirNames << nameKey(nameIn(m_theirs.players, id));
    QSet<QString> known;
    QSet<QString> myNames;
    std::set<QString> onlyMine;
    for (const QString &id : usedBefore) {
        known << personOf(id);
        const QString name = nameIn(m_mine.players, id);
        myNames << nameKey(name);
        if (!m_theirs.players.contains(survivorIn(m_mine.players, id)) && !theirNames.contains(nameKey(name)))
            onlyMine.insert(name);
    }
    QSet<QString> shown = known;
    for (const QString &id : std::as_const(m_newsCast)) {
        if (!shown.contains(personOf(id)))
            m_report.newPlayers << nameIn(m_merged.players, *shown.insert(personOf(id)));
    }

    QSet<QString> knownById;
    for (const auto &[id, player] : m_theirs.players) {
        if (m_mine.players.contains(id))
            knownById << survivorIn(m_theirs.players, id);
    }
    const QStringList inOrder =
        m_theirs.alone && !m_theirs.games.empty() ? m_theirs.games.front()->cast : QStringList();
    for (const QString &listedId :
         m_theirs.alone ? inOrder : mapped<QStringList>(m_theirs.players, [](const auto &one) { return one.first; })) {
        const QString id = survivorIn(m_theirs.players, listedId);
        if (!m_theirs.alone && (id != listedId || !shown.contains(personOf(idInNews(id)))))
            continue;
        WhoIsWho who{cardOf(m_theirs.players.at(id)).player, nameIn(m_merged.players, idInNews(id)),
                     !known.contains(personOf(idInNews(id))), knownById.contains(id)};
        const auto isNear = [&](const QString &name) { return areNearlyOneName(name, who.theirs.name); };
        const bool isAStranger = !who.isKnownById && !myNames.contains(nameKey(who.theirs.name));
        if (const QString *near = isAStranger ? findBy(onlyMine, true, isNear) : nullptr)
            who.suggestion = *near;
        m_report.who.push_back(who);
    }
}

ImportReport ArrivalNews::finish(const std::vector<RecordChange> &records, const QSet<QString> &repeats,
                                 const QSet<QString> &seatedBefore,
                                 const std::function<QString(const QString &)> &idInNews)
{
    for (const RecordChange &change : records) {
        if (change.kind == RecordKind::Payment)
            addPayment(change, repeats.contains(change.key));
        else if (change.kind == RecordKind::Player)
            addPlayer(change);
        else
            addKept(change);
    }
    QSet<QString> usedBefore;
    for (const QString &id : seatedBefore + playersWhoPaid(m_mine.payments))
        usedBefore << id << survivorIn(m_mine.players, id);
    matchPeople(usedBefore, idInNews);
    m_report.duplicates += static_cast<int>(std::ranges::count(m_theirs.unchanged, false));

    std::vector<News> &news = m_report.news;
    if (const int games = m_report.games; games > 0) {
        const auto span = [&](Year year) {
            const QString last = dateText(*m_days.rbegin(), year);
            return m_days.size() > 1 ? dateText(*m_days.begin(), year) + " – " + last : last;
        };
        news.push_back({News::Kind::Games, games, Tr::tr("%n game(s) added", nullptr, games), span(Year::Shown),
                        span(Year::LeftOut), games == 1 ? m_lastNewGame : QString()});
    }
    if (m_newInBin > 0)
        news.push_back({News::Kind::Change,
                        m_newInBin,
                        Tr::tr("%n game(s) added to the bin", nullptr, m_newInBin),
                        {},
                        Tr::tr("In the bin")});
    for (const auto &[kind, count] : m_told) {
        if (const int more = count - toldOfAKind; more > 0)
            news.push_back({kind, more, Tr::tr("And %n more.", nullptr, more)});
    }
    std::ranges::stable_sort(news, {}, &News::kind);
    return std::move(m_report);
}

} // namespace remi
