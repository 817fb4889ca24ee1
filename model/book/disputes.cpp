#include "model/book/disputes.h"

#include <limits>

namespace remi {
namespace {

constexpr int noRound = std::numeric_limits<int>::max();
constexpr int mostQuestions = 30;

int firstRoundWith(const Game &game, SeatId seat)
{
    for (int round = 1; round <= countOf(game.rounds); ++round) {
        if (tableOfSeat(game, round, seat))
            return round;
    }
    return countOf(game.rounds) + 1;
}

int firstRoundAfter(const RosterEvent &event)
{
    return event.round + (event.afterPlay ? 1 : 0);
}

class DisputeFinder
{
public:
    DisputeFinder(const MergedRecord &merged, const GameForm &mine, const GameForm &theirs, const Records &players)
        : m_merged(merged), m_mine(mine.whole.game), m_theirs(theirs.whole.game),
          m_differing(keysThatDiffer(mine.record.values, theirs.record.values))
    {
        const QStringList &one = mine.whole.cast;
        const QStringList &other = theirs.whole.cast;
        for (SeatId seat = 0; seat < std::max(countOf(one), countOf(other)); ++seat) {
            if (survivorIn(players, one.value(seat)) != survivorIn(players, other.value(seat)))
                m_recast.push_back(seat);
        }
        addEventsOnlyIn(m_mine, m_theirs);
        addEventsOnlyIn(m_theirs, m_mine);
    }

    std::vector<Dispute> find() const
    {
        const bool binIsDisputed = binnedWhileChanged();
        if (countInOtherChips())
            return {{binIsDisputed ? Dispute::Kind::Bin : Dispute::Kind::Many, m_differing}};
        std::vector<Dispute> disputes;
        QStringList rest = m_merged.conflicts;
        if (const int from = firstRoundOfOtherSeating(); from != noRound) {
            const auto isAffected = [&](const QString &key) {
                return key == seatsPart || key == eventsPart || key == "next_dealer" || placeOfPart(key).round >= from;
            };
            disputes.push_back({Dispute::Kind::Seating, differing(isAffected), from});
            rest.removeIf(isAffected);
        }
        std::map<std::pair<int, int>, QStringList> byTable;
        for (const QString &key : std::as_const(rest)) {
            if (placeOfPart(key).round > 0)
                byTable[tableOf(key)] << key;
            else
                disputes.push_back({Dispute::Kind::Parts, {key}});
        }
        const bool areMany = countOf(byTable) + countOf(disputes) > mostQuestions;
        for (const auto &[table, keys] : byTable) {
            const auto isOfTable = [&, at = table](const QString &key) { return tableOf(key) == at; };
            const bool isPlayedOnOneSide = hasReported(m_mine, table) != hasReported(m_theirs, table);
            disputes.push_back({Dispute::Kind::Parts, isPlayedOnOneSide && !areMany ? differing(isOfTable) : keys});
        }
        if (!areMany && !binIsDisputed)
            return disputes;
        Dispute all{binIsDisputed ? Dispute::Kind::Bin : Dispute::Kind::Many,
                    QStringList(binIsDisputed ? 1 : 0, binPart)};
        for (const Dispute &dispute : disputes)
            all.keys << dispute.keys;
        return {all};
    }

private:
    /// A correction may change the score that a latecomer started from, which seats nobody otherwise.
    void addEventsOnlyIn(const Game &game, const Game &other)
    {
        const auto moment = [](const RosterEvent &event) {
            return std::tuple(event.kind, event.seat, event.round, event.afterPlay);
        };
        std::ranges::copy_if(game.events, std::back_inserter(m_events),
                             [&](const RosterEvent &event) { return !findBy(other.events, moment(event), moment); });
    }

    QStringList differing(const std::function<bool(const QString &)> &wanted) const
    {
        QStringList keys;
        std::ranges::copy_if(m_differing, std::back_inserter(keys), wanted);
        return keys;
    }

    /// Gives the round and the number of the table. A tournament's rate belongs to no table.
    std::pair<int, int> tableOf(const QString &key) const
    {
        const PartPlace place = placeOfPart(key);
        if (!place.seat)
            return {place.round, place.table.value_or(m_mine.mode() == Mode::OneTable ? 1 : 0)};
        const Table *mine = tableOfSeat(m_mine, place.round, *place.seat);
        const Table *table = mine ? mine : tableOfSeat(m_theirs, place.round, *place.seat);
        return {place.round, table ? table->number : 1};
    }

    static bool hasReported(const Game &game, std::pair<int, int> place)
    {
        const Table *table = tableIn(game, place.first, place.second);
        return table && table->reported;
    }

    /// Whether `game` has scores among its own `changes` that were given without knowing who had come or gone.
    bool playedUnaware(const Game &game, const QStringList &changes, const QStringList &othersChanges) const
    {
        const auto isUnaware = [&, events = othersChanges.contains(eventsPart),
                                seats = othersChanges.contains(seatsPart)](const QString &key) {
            const PartPlace place = placeOfPart(key);
            // A founder's seat can only have been given to whoever really played it. A later one may be another join.
            if (place.seat)
                return seats && contains(m_recast, *place.seat) && *place.seat < countOf(game.seats) &&
                       game.seats[*place.seat].joinedLate;
            const Table *table = place.table ? tableIn(game, place.round, *place.table) : nullptr;
            return events && table && table->reported && std::ranges::any_of(m_events, [&](const RosterEvent &event) {
                       return place.round >= firstRoundAfter(event) &&
                              (game.mode() == Mode::OneTable || contains(seatsOf(*table), event.seat));
                   });
        };
        return std::ranges::any_of(changes + m_merged.conflicts, isUnaware);
    }

    int firstRoundOfOtherSeating() const
    {
        int from = noRound;
        for (const QString &key : m_merged.conflicts) {
            const PartPlace place = placeOfPart(key);
            if (!place.table)
                continue;
            const Table *mine = tableIn(m_mine, place.round, *place.table);
            const Table *theirs = tableIn(m_theirs, place.round, *place.table);
            if (mine && theirs ? seatsOf(*mine) != seatsOf(*theirs) : m_mine.mode() != Mode::OneTable)
                from = std::min(from, m_mine.settings.firstRoundOf(m_mine.settings.stageOf(place.round)));
        }
        const bool rosterIsDisputed = m_merged.conflicts.contains(seatsPart) ||
                                      m_merged.conflicts.contains(eventsPart) ||
                                      playedUnaware(m_mine, m_merged.fromMine, m_merged.fromTheirs) ||
                                      playedUnaware(m_theirs, m_merged.fromTheirs, m_merged.fromMine);
        if (!rosterIsDisputed && from == noRound)
            return noRound;
        for (const RosterEvent &event : m_events)
            from = std::min(from, firstRoundAfter(event));
        for (const SeatId seat : m_recast) {
            for (const Game *game : {&m_mine, &m_theirs}) {
                if (seat < countOf(game->seats) && game->seats[seat].joinedLate)
                    from = std::min(from, firstRoundWith(*game, seat));
            }
        }
        return from;
    }

    /// Whether one side has changed the rates together with a chip's value, as new stakes in money may. A rate from the
    /// other side, such as that of a new round, would then stand for another sum.
    bool countInOtherChips() const
    {
        const auto hasRate = [](const QStringList &keys) {
            return std::ranges::any_of(keys, [](const QString &key) {
                const PartPlace place = placeOfPart(key);
                return key == "rate" || (place.round > 0 && !place.table && !place.seat);
            });
        };
        const auto clash = [&](const QStringList &one, const QStringList &other) {
            return one.contains("chip_value") && hasRate(one) && (hasRate(other) || other.contains("chip_value"));
        };
        const QStringList mine = m_merged.fromMine + m_merged.conflicts;
        const QStringList theirs = m_merged.fromTheirs + m_merged.conflicts;
        return m_mine.settings.chipValue && m_theirs.settings.chipValue &&
               m_mine.settings.chipValue != m_theirs.settings.chipValue && (clash(mine, theirs) || clash(theirs, mine));
    }

    bool binnedWhileChanged() const
    {
        if (m_mine.inBin == m_theirs.inBin)
            return false;
        const QStringList &changedByKeeper = m_mine.inBin ? m_merged.fromTheirs : m_merged.fromMine;
        return !changedByKeeper.contains(binPart) && !(changedByKeeper.isEmpty() && m_merged.conflicts.isEmpty());
    }

    const MergedRecord &m_merged;
    const Game &m_mine;
    const Game &m_theirs;
    QStringList m_differing;
    /// These seats have other players on the two sides, or exist on one alone.
    Seats m_recast;
    /// These joins and leaves are on one side alone.
    std::vector<RosterEvent> m_events;
};

} // namespace

std::vector<Dispute> disputesIn(const MergedRecord &merged, const GameForm &mine, const GameForm &theirs,
                                const Records &players)
{
    return DisputeFinder(merged, mine, theirs, players).find();
}

} // namespace remi
