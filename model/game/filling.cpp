#include "model/game/filling.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace remi {
namespace {

using ScoreKind = SeatScore::Kind;

/// Keeps the worst of the scores that it is shown.
struct WorstScore {
    const RuleSet &rules;
    std::optional<int> score;

    void add(int other)
    {
        if (!score || beats(rules, *score, other))
            score = other;
    }
};

void addFilled(Standing &player, int score)
{
    player.total += score;
    player.filled = player.filled.value_or(0) + score;
}

bool playedIn(const TableResult &result, SeatId seat)
{
    const SeatScore *score = result.scoreOf(seat);
    return score && score->kind == ScoreKind::Played;
}

class SittingCloser
{
public:
    SittingCloser(const Game &game, GameState &state, const std::vector<std::vector<bool>> &wasIn)
        : m_game(game), m_state(state), m_wasIn(wasIn), m_first(countOf(state.rounds) - countOf(wasIn)),
          m_stage{std::vector(game.seats.size(), 0), std::vector(game.seats.size(), false)}, m_averages(wasIn.size()),
          m_isScored(game.seats.size(), false)
    {
    }

    StageResult close()
    {
        addUpWhatWasPlayed();
        const std::vector<Table> &tables = m_game.rounds[m_first].tables;
        for (int index = 0; index < countOf(tables); ++index)
            closeTable(index, seatsOf(tables[index]));
        for (SeatId seat = 0; m_worstTotal.score && seat < countOf(m_game.seats); ++seat) {
            if (!m_isScored[seat])
                fillSitting({seat, *m_worstTotal.score, ScoreKind::Worst});
        }
        return std::move(m_stage);
    }

private:
    [[nodiscard]] int length() const { return countOf(m_wasIn); }
    [[nodiscard]] bool anyRoundCounted() const { return m_worstSingle.score.has_value(); }
    [[nodiscard]] TableResult &resultOf(int round, int table) { return m_state.rounds[m_first + round].tables[table]; }

    void addUpWhatWasPlayed()
    {
        for (int round = 0; round < length(); ++round) {
            double sum = 0;
            int players = 0;
            for (const TableResult &table : m_state.rounds[m_first + round].tables) {
                for (const auto &[seat, score, kind] : table.scores) {
                    if (kind != ScoreKind::Played)
                        continue;
                    sum += score;
                    ++players;
                    m_stage.totals[seat] += score;
                    m_worstSingle.add(score);
                }
            }
            if (players > 0)
                m_averages[round] = static_cast<int>(std::lround(sum / players));
        }
    }

    void closeTable(int index, const Seats &seats)
    {
        const auto isThere = [&](SeatId seat) { return m_wasIn.front()[seat]; };
        bool hasPlayed = false;
        for (int round = 0; round < length(); ++round)
            hasPlayed |= resultOf(round, index).counted;
        if (!hasPlayed && !playsOn(index) && std::ranges::count_if(seats, isThere) == 1)
            return giveBye(*std::ranges::find_if(seats, isThere));

        Seats forPlacePoints;
        for (const SeatId seat : seats) {
            if (fillRounds(index, seat))
                forPlacePoints.push_back(seat);
        }
        if (anyRoundCounted() && !playsOn(index))
            givePlacePoints(forPlacePoints);
    }

    [[nodiscard]] bool playsOn(int table) const { return m_state.next && !m_state.next->tables[table].reported; }

    /// Says what a round that counted, and that the player has no score for, counts as. A round that is still to come
    /// at their table is not missed.
    [[nodiscard]] std::optional<ScoreKind> kindOfMiss(int round, int table, SeatId seat)
    {
        if (!m_wasIn[round][seat] || contains(resultOf(round, table).satOut, seat))
            return ScoreKind::Worst;
        if (playsOn(table) && m_first + round + 1 >= m_state.next->tables[table].round)
            return std::nullopt;
        return ScoreKind::Average;
    }

    /// Fills in the rounds that the player missed at this table, and says whether they can have place points.
    bool fillRounds(int table, SeatId seat)
    {
        std::vector<std::pair<int, ScoreKind>> missed;
        bool hasPlayed = false;
        bool wasGone = false;
        for (int round = 0; round < length(); ++round) {
            if (playedIn(resultOf(round, table), seat)) {
                hasPlayed = true;
            } else if (m_averages[round]) {
                wasGone |= !m_wasIn[round][seat];
                if (const auto kind = kindOfMiss(round, table, seat))
                    missed.emplace_back(round, *kind);
            }
        }
        const bool canStillPlay = playsOn(table) && m_wasIn.back()[seat];
        if (!hasPlayed && !canStillPlay && !contains(missed | std::views::values, ScoreKind::Average))
            return false;
        for (const auto &[round, kind] : missed) {
            const int score = kind == ScoreKind::Worst ? *m_worstSingle.score : *m_averages[round];
            std::vector<SeatScore> &scores = resultOf(round, table).scores;
            std::erase_if(scores, [&](const SeatScore &uncounted) { return uncounted.seat == seat; });
            scores.push_back({seat, score, kind});
            add(seat, score, round);
        }
        m_isScored[seat] = true;
        if (hasPlayed)
            m_worstTotal.add(m_stage.totals[seat]);
        return !wasGone;
    }

    void giveBye(SeatId seat)
    {
        m_stage.byes.push_back(seat);
        m_isScored[seat] = true;
        if (!anyRoundCounted())
            return;
        int total = 0;
        for (const std::optional<int> &average : m_averages)
            total += average.value_or(0);
        fillSitting({seat, total, ScoreKind::Average});
        givePlacePoints({seat});
        m_state.standings[seat].hasPlayed = true;
    }

    void fillSitting(const SeatScore &filled)
    {
        m_stage.filled.push_back(filled);
        add(filled.seat, filled.score, length() - 1);
    }

    void add(SeatId seat, int score, int fromRound)
    {
        addFilled(m_state.standings[seat], score);
        m_stage.totals[seat] += score;
        m_stage.anyFilled[seat] = true;
        for (int round = fromRound; round < length(); ++round)
            m_state.rounds[m_first + round].totals[seat] += score;
    }

    /// Those who are level share the points of the places that they cover.
    void givePlacePoints(Seats table)
    {
        const std::vector<int> &points = m_game.settings.club.placePoints;
        if (points.empty())
            return;
        const auto totalOf = [&](SeatId seat) { return m_stage.totals[seat]; };
        const auto better = [&](int one, int other) { return beats(m_game.rules, one, other); };
        std::ranges::sort(table, better, totalOf);
        for (const SeatId seat : table) {
            const auto level = std::ranges::equal_range(table, totalOf(seat), better, totalOf);
            qint64 shared = 0;
            for (auto place = level.begin() - table.begin(); place < level.end() - table.begin(); ++place)
                shared += place < countOf(points) ? points[place] : 0;
            m_state.standings[seat].placePoints += shared * placePointUnit / countOf(level);
        }
    }

    const Game &m_game;
    GameState &m_state;
    const std::vector<std::vector<bool>> &m_wasIn;
    /// The index of the sitting's first round. Every other round here is counted from that one.
    int m_first;
    StageResult m_stage;
    /// A round that nobody has played has no average.
    std::vector<std::optional<int>> m_averages;
    /// Whoever is not scored round by round, or by a bye, chose to miss the whole sitting.
    std::vector<bool> m_isScored;
    WorstScore m_worstSingle{m_game.rules};
    WorstScore m_worstTotal{m_game.rules};
};

} // namespace

void fillInSatOut(const Game &game, const Table &table, TableResult &result, std::vector<Standing> &standings)
{
    WorstScore worst{game.rules};
    for (const SeatScore &score : result.scores) {
        if (score.kind == ScoreKind::Played)
            worst.add(score.score);
    }
    // Someone whom a correction has brought back has no entry, and did not choose to sit out.
    for (const Entry &entry : table.entries) {
        if (entry.played() || !standings[entry.seat].isPlaying() || !(entry.filled || satOutScoresWorst(game)))
            continue;
        result.scores.push_back(
            {entry.seat, entry.filled.value_or(*worst.score), entry.filled ? ScoreKind::Given : ScoreKind::Worst});
        addFilled(standings[entry.seat], result.scores.back().score);
    }
}

void OpenSitting::noteWhoIsIn(int round, const std::vector<Standing> &standings)
{
    if (m_game.settings.roundAtTable(round) == 1)
        m_wasIn.clear();
    m_wasIn.push_back(mapped<std::vector<bool>>(standings, &Standing::isPlaying));
}

void OpenSitting::close(GameState &state)
{
    StageResult stage = SittingCloser(m_game, state, m_wasIn).close();
    state.stages.push_back(std::move(stage));
}

} // namespace remi
