#include "app/viewmodels/entry/tallymodel.h"

#include "app/display/tallyrows.h"

namespace remi {

void TallyModel::follow(const std::optional<Draft> &draft)
{
    const auto cursor = draft ? std::optional(draft->cursor) : std::nullopt;
    const bool arrived = std::exchange(m_cursor, cursor) != cursor;
    const DraftRow *row = draft ? &draft->rows[draft->cursor.row] : nullptr;
    m_tally = tallyFrom(row ? row->tally(draft->cursor.field) : QString());
    m_wanted = row && m_wanted;
    m_offered = row && !isEmpty() && row->typed != row->sent && (arrived || m_offered);
    show();
}

void TallyModel::show()
{
    m_groups->assign(groupRows(m_rules, isActive() ? m_tally : Tally(), isMelding()));
    m_options.clear();
    m_chosenOption = -1;
    for (const WorthRow &worth :
         isActive() && isMelding() ? worthRows(m_rules, m_tally[askedGroup(m_rules, m_tally)]) : QList<WorthRow>()) {
        if (worth.chosen)
            m_chosenOption = countOf(m_options);
        m_options << worth.text;
    }
    emit changed();
}

void TallyModel::edit(const Tally &tally)
{
    m_wanted = true;
    emit edited(tally);
}

void TallyModel::toggle()
{
    m_wanted = !isActive();
    m_offered = false;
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
    edit(tally);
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
    edit(tally);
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
    edit(tally);
}

void TallyModel::choose(int option)
{
    Tally tally = m_tally;
    CardGroup &group = tally[askedGroup(m_rules, tally)];
    group.chosen = worthsOf(m_rules, group.cards).at(option).points;
    edit(tally);
}

} // namespace remi
