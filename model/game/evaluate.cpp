#include "model/game/evaluate.h"

#include "model/game/places.h"

namespace remi {
namespace {

SeatId dealerAmong(const Seats &order, SeatId due, const Seats &players)
{
    return contains(players, due) ? due : nextSeat(order, due, players);
}

class Fold
{
public:
    explicit Fold(const Game &game) : m_game(game), m_order(seatOrder(game)) {}

    GameState run()
    {
        seatFounders();
        const int stored = countOf(m_game.rounds);
        for (int number = 1; number <= stored; ++number)
            playRound(number);
        if (!m_state.next) {
            openRound(stored + 1);
            if (!m_over && !m_game.endedEarly)
                m_state.next = nextRound(stored + 1);
        }
        givePlaces(m_game, m_state);
        return std::move(m_state);
    }

private:
    Standing &standing(SeatId seat) { return m_state.standings[seat]; }

    Seats playing(Seats among) const
    {
        std::erase_if(among, [&](SeatId seat) { return !m_state.standings[seat].isPlaying(); });
        return among;
    }

    void seatFounders()
    {
        m_state.standings.resize(m_game.seats.size());
        for (const SeatId seat : m_order) {
            if (!m_game.seats[seat].joinedLate)
                sitDown(seat);
        }
    }

    void sitDown(SeatId seat)
    {
        Standing &player = standing(seat);
        player.presence = m_playOff ? Presence::OutOfPlayOff : Presence::Playing;
        player.outInRound = 0;
        if (m_game.settings.hasStacks()) {
            player.chips += m_game.settings.goal;
            player.issued += m_game.settings.goal;
            player.openingStack = player.chips;
        }
    }

    void dropOut(SeatId seat, Presence why, int round)
    {
        standing(seat).presence = why;
        standing(seat).outInRound = round;
    }

    void applyEvents(int round, bool afterPlay)
    {
        for (const RosterEvent &event : m_game.events) {
            if (event.round != round || event.afterPlay != afterPlay)
                continue;
            Standing &player = standing(event.seat);
            if (event.kind == RosterEvent::Kind::Join) {
                sitDown(event.seat);
                player.total = event.score.value_or(player.total);
            } else if (player.presence != Presence::KnockedOut) {
                dropOut(event.seat, Presence::Left, round);
                if (m_game.settings.hasStacks())
                    player.takenAway += std::exchange(player.chips, 0);
            }
        }
    }

    /// A game needs two players. A knock-out waits for a later rebuy, since rebuys stand.
    void endIfOneIsLeft(int round, bool afterPlay)
    {
        const auto joinsLater = [&](const RosterEvent &event) {
            return event.kind == RosterEvent::Kind::Join &&
                   std::pair(event.round, event.afterPlay) > std::pair(round, afterPlay);
        };
        if (std::ranges::count_if(m_state.standings, &Standing::isPlaying) < 2)
            m_over = !m_game.settings.hasStacks() || std::ranges::none_of(m_game.events, joinsLater);
    }

    void openRound(int number)
    {
        if (m_over)
            return;
        for (Standing &player : m_state.standings) {
            if (player.isPlaying())
                player.openingStack = player.chips;
        }
        applyEvents(number, false);
        endIfOneIsLeft(number, false);
    }

    void playRound(int number)
    {
        openRound(number);
        const Round &round = m_game.rounds[number - 1];
        if (!m_over && number == countOf(m_game.rounds)) {
            m_state.lastEntrants = playing(m_order);
            m_state.next = stillBeingPlayed(round, number);
        }
        RoundResult result{.playOff = m_playOff && !m_over};
        result.tables.reserve(round.tables.size());
        for (const Table &table : round.tables) {
            result.tables.push_back(playTable(table, round.pcr, number));
            result.counted |= result.tables.back().counted;
        }
        if (!m_over) {
            applyEvents(number, true);
            if (!m_state.next)
                closeRound(number, result.counted);
        }
        for (const Standing &player : m_state.standings) {
            result.totals.push_back(player.total);
            result.chips.push_back(player.chips);
        }
        m_state.roundsCounted += result.counted ? 1 : 0;
        m_state.rounds.push_back(std::move(result));
    }

    /// A tournament's round stays open until every table that still has two players has reported.
    std::optional<NextRound> stillBeingPlayed(const Round &round, int number) const
    {
        NextRound open{.number = number, .pcr = round.pcr};
        for (const Table &table : round.tables) {
            const Seats players = playing(seatsOf(table));
            open.tables.push_back({table.number, players, dealerAmong(seatsOf(table), table.dealer, players),
                                   table.reported || players.size() < 2});
        }
        if (m_game.endedEarly || std::ranges::all_of(open.tables, &OpenTable::reported))
            return std::nullopt;
        return open;
    }

    TableResult playTable(const Table &table, std::optional<int> pcr, int round)
    {
        TableResult result;
        if (!table.reported)
            return result;

        std::vector<Entry> played;
        played.reserve(table.entries.size());
        for (const Entry &entry : table.entries) {
            if (entry.played() && standing(entry.seat).isPlaying())
                played.push_back(entry);
        }
        for (const SeatId seat : playing(m_game.tournament ? seatsOf(table) : m_order)) {
            if (!findBy(played, seat, &Entry::seat))
                result.satOut.push_back(seat);
        }
        result.counted = !m_over && played.size() >= 2 && (!m_playOff || result.satOut.empty());
        for (const Entry &entry : table.entries) {
            if (entry.played() && !(result.counted && standing(entry.seat).isPlaying()))
                result.uncounted.push_back(entry.seat);
        }
        if (!result.counted)
            return result;

        for (const Entry &entry : played)
            standing(entry.seat).total += entry.score();
        result.winners = roundWinners(m_game.rules, played);
        if (pcr)
            payChips(table, played, *pcr, round, result);
        return result;
    }

    void payChips(const Table &table, const std::vector<Entry> &played, int pcr, int round, TableResult &result)
    {
        const Seats seating = seatsOf(table);
        Seats fromDealersLeft;
        for (SeatId seat = table.dealer; fromDealersLeft.size() < result.winners.seats.size();) {
            seat = nextSeat(seating, seat, result.winners.seats);
            fromDealersLeft.push_back(seat);
        }

        const bool stacks = m_game.settings.hasStacks();
        for (const Entry &entry : played) {
            Standing &loser = standing(entry.seat);
            const Chips owed = Chips{pointsBehind(result.winners, entry)} * pcr;
            const auto stack = stacks ? std::optional(loser.chips) : std::nullopt;
            for (const Payment &payment : loserPayments(entry.seat, owed, stack, fromDealersLeft)) {
                loser.chips -= payment.chips;
                standing(payment.to).chips += payment.chips;
                result.payments.push_back(payment);
            }
            if (stacks && loser.chips == 0) {
                dropOut(entry.seat, Presence::KnockedOut, round);
                result.knockedOut.push_back(entry.seat);
            }
        }
    }

    bool goalReached(int round) const
    {
        const Settings &settings = m_game.settings;
        if (settings.format == Format::Rounds)
            return round >= settings.goal;
        return settings.format == Format::Target && std::ranges::any_of(m_state.standings, [&](const Standing &player) {
                   return player.isPlaying() && player.total >= settings.goal;
               });
    }

    /// A quick game shares a tie even under rules that play one off at their target.
    bool tieIsPlayedOff() const
    {
        return m_game.rules.playOff && (m_game.settings.format == Format::Target || !m_game.rules.target);
    }

    void closeRound(int number, bool counted)
    {
        if (counted && (m_playOff || goalReached(number))) {
            const Seats contenders = playing(m_order);
            const auto totalOf = [&](SeatId seat) { return standing(seat).total; };
            const auto better = [&](int a, int b) { return beats(m_game.rules, a, b); };
            const int best = totalOf(*std::ranges::min_element(contenders, better, totalOf));
            const bool tied = std::ranges::count(contenders, best, totalOf) > 1;
            if (!tied || !tieIsPlayedOff()) {
                m_over = true;
                return;
            }
            m_playOff = true;
            for (const SeatId seat : contenders) {
                if (totalOf(seat) != best)
                    dropOut(seat, Presence::OutOfPlayOff, number);
            }
        }
        endIfOneIsLeft(number, true);
    }

    NextRound nextRound(int number) const
    {
        const Seats players = playing(m_order);
        const SeatId dealer = m_game.rounds.empty()
                                  ? dealerAmong(m_order, m_game.settings.firstDealer, players)
                                  : nextSeat(m_order, m_game.rounds.back().tables.front().dealer, players);
        return {.number = number,
                .pcr = ladderRate(m_game.settings, number),
                .playOff = m_playOff,
                .tables = {{.players = players, .dealer = dealer}}};
    }

    const Game &m_game;
    const Seats m_order;
    GameState m_state;
    bool m_over = false;
    bool m_playOff = false;
};

} // namespace

GameState evaluate(const Game &game)
{
    return Fold(game).run();
}

} // namespace remi
