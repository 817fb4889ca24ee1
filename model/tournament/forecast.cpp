#include "model/tournament/forecast.h"

#include "model/money/chips.h"
#include "model/tournament/seating.h"

#include <QRandomGenerator>

#include <cmath>
#include <span>

namespace remi {
namespace {

constexpr int nightsTried = 9;
constexpr int longestNight = 200;

/// Plays one made-up round. The first player goes out, and the best score takes the others' chips.
void playTable(std::span<Chips> stacks, int pcr, QRandomGenerator &random)
{
    std::array<int, maxTableSize> scores{};
    for (size_t seat = 0; seat < stacks.size(); ++seat)
        scores[seat] = random.bounded(10, 130) - (seat == 0 ? 0 : random.bounded(5, 60));
    const auto winner = std::ranges::max_element(scores.begin(), scores.begin() + countOf(stacks)) - scores.begin();
    for (size_t seat = 0; seat < stacks.size(); ++seat) {
        const Chips paid = std::min(stacks[seat], Chips{scores[winner] - scores[seat]} * pcr);
        stacks[seat] -= paid;
        stacks[winner] += paid;
    }
}

Forecast playNight(const Settings &settings, int players, QRandomGenerator &random)
{
    std::vector<Chips> stacks(players, settings.goal);
    Forecast night;
    while (stacks.size() > 1 && night.rounds < longestNight) {
        const int pcr = ladderRate(settings, ++night.rounds).value_or(1);
        const int tables = tablesFor(countOf(stacks), settings.club.tableSize);
        std::span<Chips> unseated(stacks);
        for (int table = 0; table < tables; ++table) {
            const std::span<Chips> seated = unseated.first(shareOf(countOf(stacks), tables, table));
            std::ranges::rotate(seated, seated.begin() + random.bounded(countOf(seated)));
            playTable(seated, pcr, random);
            unseated = unseated.subspan(seated.size());
        }
        if (std::erase(stacks, 0) > 0 && night.firstOut == 0)
            night.firstOut = night.rounds;
    }
    return night;
}

/// Rounds to a rate that is easy to multiply by at the table.
int handyRate(double rate)
{
    constexpr std::array steps{1.0, 1.2, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0, 10.0};
    if (rate >= maxPcr)
        return maxPcr;
    const double decade = std::pow(10, std::floor(std::log10(std::max(1.0, rate))));
    return qRound(decade * std::ranges::min(steps, {}, [&](double step) { return std::abs(step * decade - rate); }));
}

} // namespace

int minutesARound(const RuleSet &rules)
{
    return rules.hasContracts() ? 12 : 15;
}

Forecast forecastOf(const Settings &settings, int players)
{
    QRandomGenerator random(1);
    std::array<Forecast, nightsTried> nights;
    for (Forecast &night : nights)
        night = playNight(settings, players, random);
    const auto median = [&](int Forecast::*field) {
        std::ranges::sort(nights, {}, field);
        return nights[nightsTried / 2].*field;
    };
    return {median(&Forecast::rounds), median(&Forecast::firstOut)};
}

std::vector<int> ladderFor(Settings settings, int players, int rounds)
{
    constexpr int halvings = 7;
    constexpr int spareSteps = 6;
    const double firstRate = std::max(1.0, settings.goal / 1000.0);
    settings.levelRounds = 1;
    // The search is for the logarithm of the factor by which the rate grows each round.
    double gentlest = 0.05;
    double steepest = 2.5;
    std::pair<int, std::vector<int>> nearest(std::numeric_limits<int>::max(), {});
    for (int halving = 0; halving < halvings && nearest.first > 0; ++halving) {
        const double growth = std::sqrt(gentlest * steepest);
        settings.ladder.clear();
        for (int step = 0; step < rounds + spareSteps; ++step)
            settings.ladder.push_back(handyRate(firstRate * std::exp(growth * step)));
        const int lasts = forecastOf(settings, players).rounds;
        if (std::abs(lasts - rounds) < nearest.first)
            nearest = {std::abs(lasts - rounds), settings.ladder};
        (lasts > rounds ? gentlest : steepest) = growth;
    }
    return nearest.second;
}

int sittingsFor(const RuleSet &rules, int sittingRounds, int minutes)
{
    return std::max(1, qRound(static_cast<double>(minutes) / (sittingRounds * minutesARound(rules))));
}

} // namespace remi
