#include "model/entry/meldfinder.h"

#include "model/base/lists.h"
#include "model/cards/meld.h"

#include <map>
#include <ranges>

namespace remi {
namespace {

int endOf(const FoundGroup &group)
{
    return group.first + countOf(group.cards);
}

FoundGroup placed(const RuleSet &rules, FoundGroup group, const std::vector<int> &places)
{
    group.places = places;
    for (int index = 0; index < countOf(places); ++index)
        group.points.push_back(meldedPoints(rules, group.cards[index], places[index]));
    return group;
}

/// Lists the ways in which these cards are one meld. A run may lie either way round, so its wild cards may too.
std::vector<FoundGroup> meldsOf(const RuleSet &rules, int first, const Cards &cards)
{
    std::vector<FoundGroup> melds;
    for (const Reading &reading : judgeMeld(rules, largestPack(rules), cards).readings) {
        std::vector<int> gaps;
        for (const PlacedCard &card : reading.cards) {
            if (card.wild)
                gaps.push_back(card.place);
        }
        for (int turn = 0; turn < (gaps.size() > 1 ? 2 : 1); ++turn, std::ranges::reverse(gaps)) {
            std::vector<int> places;
            auto gap = gaps.begin();
            for (const Card card : cards)
                places.push_back(isWild(rules, card) ? *gap++ : findBy(reading.cards, card, &PlacedCard::card)->place);
            melds.push_back(placed(rules, {first, reading.kind, cards}, places));
        }
    }
    return melds;
}

bool fitsAnswers(const RuleSet &rules, const Tapped &tapped, const FoundGroup &group)
{
    for (int index = 0; index < countOf(group.cards); ++index) {
        const auto &[card, place, notMelds] = tapped[group.first + index];
        if (place && contains(placesOf(rules, card), *place) &&
            meldedPoints(rules, card, *place) != group.points[index])
            return false;
    }
    return true;
}

/// Lists every group that could start at `first`: the melds from the longest down, and then the one card laid off.
std::vector<FoundGroup> groupsFrom(const RuleSet &rules, const Tapped &tapped, int first)
{
    std::vector<FoundGroup> groups;
    const Cards all = cardsIn(tapped);
    for (int length = std::min(longestRun, countOf(all) - first); length >= shortestSet; --length) {
        if (!contains(tapped[first + length - 1].notMelds, length))
            std::ranges::move(meldsOf(rules, first, {all.begin() + first, all.begin() + first + length}),
                              std::back_inserter(groups));
    }
    for (const int place : placesOf(rules, all[first]))
        groups.push_back(placed(rules, {first, std::nullopt, {all[first]}}, {place}));
    std::erase_if(groups, [&](const FoundGroup &group) { return !fitsAnswers(rules, tapped, group); });
    return groups;
}

/// The best ways to group the cards from some index to the end of the row.
struct Rest {
    int laidOff = 0;
    int leastPoints = 0;
    int mostPoints = 0;
    /// Each of these starts one of the best ways.
    std::vector<FoundGroup> openings;
};

/// Works from the end of the row, so that the best ways for each rest are known before they are needed.
std::vector<Rest> bestRests(const RuleSet &rules, const Tapped &tapped)
{
    std::vector<Rest> rests(tapped.size() + 1);
    for (int first = countOf(tapped) - 1; first >= 0; --first) {
        Rest &rest = rests[first];
        for (const FoundGroup &group : groupsFrom(rules, tapped, first)) {
            const Rest &after = rests[endOf(group)];
            const int laidOff = after.laidOff + (group.kind ? 0 : 1);
            const int least = group.sum() + after.leastPoints;
            const int most = group.sum() + after.mostPoints;
            if (rest.openings.empty() || laidOff < rest.laidOff)
                rest = {laidOff, least, most};
            if (laidOff > rest.laidOff)
                continue;
            rest.leastPoints = std::min(rest.leastPoints, least);
            rest.mostPoints = std::max(rest.mostPoints, most);
            rest.openings.push_back(group);
        }
    }
    return rests;
}

/// For each card, this maps what it scores in one of the best groupings to the places at which it does.
using Chances = std::vector<std::map<int, std::set<int>>>;

Chances chancesIn(const std::vector<Rest> &rests)
{
    Chances chances(rests.size() - 1);
    std::vector<bool> reached(rests.size(), false);
    reached[0] = true;
    for (size_t first = 0; first < chances.size(); ++first) {
        for (const FoundGroup &group : reached[first] ? rests[first].openings : std::vector<FoundGroup>()) {
            reached[endOf(group)] = true;
            for (size_t index = 0; index < group.cards.size(); ++index)
                chances[first + index][group.points[index]].insert(group.places[index]);
        }
    }
    return chances;
}

void append(std::vector<FoundGroup> &groups, const FoundGroup &group)
{
    if (group.kind || groups.empty() || groups.back().kind)
        return groups.push_back(group);
    FoundGroup &laidOff = groups.back();
    laidOff.cards.push_back(group.cards.front());
    laidOff.places.push_back(group.places.front());
    laidOff.points.push_back(group.points.front());
    laidOff.open |= group.open;
}

/// Finds places at which a stored group has the points that it was given. There are none if it waits for a choice.
std::vector<int> placesIn(const RuleSet &rules, const CardGroup &group)
{
    const auto points = groupPoints(rules, group);
    if (!points)
        return {};
    const std::vector<FoundGroup> melds = meldsOf(rules, 0, group.cards);
    if (const FoundGroup *meld = findBy(melds, *points, &FoundGroup::sum))
        return meld->places;
    std::vector<int> places;
    int left = *points;
    for (auto card = group.cards.begin(); card != group.cards.end(); ++card) {
        const std::set<int> rest = laidOffSums(rules, {card + 1, group.cards.end()});
        const std::vector<int> possible = placesOf(rules, *card);
        const auto place = std::ranges::find_if(
            possible, [&](int at) { return rest.contains(left - meldedPoints(rules, *card, at)); });
        if (place == possible.end())
            return {};
        left -= meldedPoints(rules, *card, *place);
        places.push_back(*place);
    }
    return places;
}

} // namespace

FoundMelds findMelds(const RuleSet &rules, const Tapped &tapped)
{
    const std::vector<Rest> rests = bestRests(rules, tapped);
    const Chances chances = chancesIn(rests);
    const auto isOpen = [](const auto &worths) { return worths.size() > 1; };
    FoundMelds found;
    if (rests.front().leastPoints == rests.front().mostPoints) {
        found.points = rests.front().leastPoints;
    } else {
        const auto asked = std::ranges::find_if(chances, isOpen);
        found.question = CardQuestion{static_cast<int>(asked - chances.begin())};
        for (const std::set<int> &places : *asked | std::views::values)
            found.question->answers.emplace_back(places.begin(), places.end());
        std::ranges::sort(found.question->answers);
    }
    for (int first = 0; first < countOf(tapped); first = endOf(found.groups.back())) {
        FoundGroup group = rests[first].openings.front();
        group.open = found.question && std::any_of(chances.begin() + first, chances.begin() + endOf(group), isOpen);
        append(found.groups, group);
    }
    return found;
}

Tapped withAnswer(Tapped tapped, const CardQuestion &question, int answer)
{
    if (answer >= 0 && answer < countOf(question.answers))
        tapped.at(question.card).place = question.answers[answer].front();
    return tapped;
}

Tapped regrouped(Tapped tapped, const FoundGroup &group)
{
    bool hadAnswers = false;
    for (int index = group.first; index < endOf(group); ++index)
        hadAnswers |= std::exchange(tapped.at(index).place, std::nullopt).has_value();
    if (hadAnswers)
        return tapped;
    if (group.kind) {
        tapped[endOf(group) - 1].notMelds.push_back(countOf(group.cards));
        return tapped;
    }
    for (int last = group.first; last < countOf(tapped); ++last)
        std::erase_if(tapped[last].notMelds, [&](int length) { return last - length + 1 < endOf(group); });
    return tapped;
}

Tally tallyOf(const RuleSet &rules, const FoundMelds &found)
{
    Tally tally;
    const auto add = [&](const Cards &cards, int points) {
        tally.push_back({cards});
        if (found.points && worthsOf(rules, cards).size() > 1)
            tally.back().chosen = points;
    };
    for (const FoundGroup &group : found.groups) {
        if (group.kind)
            add(group.cards, group.sum());
        // Laid-off cards are stored one to a group, since together they might be read as a meld.
        for (int index = 0; !group.kind && index < countOf(group.cards); ++index)
            add({group.cards[index]}, group.points[index]);
    }
    return tally;
}

Tapped tappedFrom(const RuleSet &rules, const Tally &tally)
{
    Tapped tapped;
    for (const CardGroup &group : tally) {
        const std::vector<int> places = placesIn(rules, group);
        for (int index = 0; index < countOf(group.cards) && countOf(tapped) < maxCardsInAField; ++index) {
            tapped.push_back({group.cards[index]});
            if (!places.empty() && placesOf(rules, group.cards[index]).size() > 1)
                tapped.back().place = places[index];
        }
    }
    const auto points = findMelds(rules, tapped).points;
    for (TappedCard &card : tapped) {
        const auto place = std::exchange(card.place, std::nullopt);
        if (place && (!points || findMelds(rules, tapped).points != points))
            card.place = place;
    }
    return tapped;
}

} // namespace remi
