#include "app/viewmodels/tallymodel.h"

#include "model/words.h"

namespace remi {
namespace {

constexpr int maxCardsInAField = 60;

} // namespace

void TallyModel::follow(const std::optional<Draft> &draft)
{
    const auto cursor = draft ? std::optional(draft->cursor) : std::nullopt;
    const bool arrived = std::exchange(m_cursor, cursor) != cursor;
    m_tally = tallyFrom(draft ? draft->rows[draft->cursor.row].tally(draft->cursor.field) : QString());
    m_wanted = draft && (m_wanted || (arrived && !isEmpty()));
    show();
}

int TallyModel::askedGroup() const
{
    const auto waiting =
        std::ranges::find_if(m_tally, [&](const CardGroup &group) { return !groupPoints(m_rules, group); });
    return waiting == m_tally.end() ? countOf(m_tally) - 1 : static_cast<int>(waiting - m_tally.begin());
}

void TallyModel::show()
{
    Rows groups;
    for (const CardGroup &group : isActive() ? m_tally : Tally()) {
        Rows cards;
        for (const QString &code : cardTexts(group.cards))
            cards << QVariantMap{{"code", code}};
        const auto points = isMelding() ? groupPoints(m_rules, group) : handPoints(m_rules, group.cards);
        const QString kind = !isMelding()                   ? Tr::tr("in hand")
                             : isMeld(m_rules, group.cards) ? Tr::tr("meld")
                                                            : Tr::tr("laid off");
        groups << QVariantMap{{"cards", nested(cards)}, {"points", points ? numberText(*points) : "?"}, {"kind", kind}};
    }
    m_groups->assign(groups);

    m_options.clear();
    m_chosenOption = -1;
    const CardGroup &asked = m_tally[isMelding() ? askedGroup() : 0];
    for (const Worth &worth : isActive() && isMelding() ? worthsOf(m_rules, asked.cards) : std::vector<Worth>()) {
        if (worth.points == asked.chosen)
            m_chosenOption = countOf(m_options);
        m_options << (worth.reading.isEmpty() ? QString() : worth.reading + " = ") + numberText(worth.points);
    }
    if (m_options.size() < 2)
        m_options.clear();
    emit changed();
}

void TallyModel::toggle()
{
    m_wanted = !isActive();
    show();
}

void TallyModel::add(const QString &rank)
{
    const auto card = parseCard(rank, Suits::Optional);
    if (!card || countOf(cardsIn(m_tally)) >= maxCardsInAField)
        return;
    Tally tally = m_tally;
    tally.back().cards.push_back(*card);
    tally.back().chosen.reset();
    emit edited(tally);
}

void TallyModel::remove(int group, int index)
{
    if (group >= countOf(m_tally) || index >= countOf(m_tally[group].cards))
        return;
    Tally tally = m_tally;
    if (index >= 0)
        tally[group].cards.erase(tally[group].cards.begin() + index);
    tally[group].chosen.reset();
    if (tally[group].cards.empty() && (index < 0 || group + 1 < countOf(tally)))
        tally.erase(tally.begin() + group);
    emit edited(tally);
}

void TallyModel::removeLast()
{
    remove(countOf(m_tally) - 1, countOf(m_tally.back().cards) - 1);
}

void TallyModel::startGroup()
{
    if (!isMelding() || m_tally.back().cards.empty())
        return;
    Tally tally = m_tally;
    tally.emplace_back();
    emit edited(tally);
}

void TallyModel::choose(int option)
{
    Tally tally = m_tally;
    CardGroup &group = tally[askedGroup()];
    group.chosen = worthsOf(m_rules, group.cards).at(option).points;
    emit edited(tally);
}

} // namespace remi
