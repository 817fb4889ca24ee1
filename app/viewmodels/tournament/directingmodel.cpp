#include "app/viewmodels/tournament/directingmodel.h"

#include "app/service/directing.h"
#include "model/tournament/directing.h"
#include "model/tournament/seating.h"

#include <QCollator>

namespace remi {

bool DirectingModel::announceSeat(Result<GameView> view, const QString &name)
{
    QString done;
    if (const auto seat = view.and_then([&](const GameView &after) { return findSeat(after.game, name); })) {
        const OpenTable *table = tableOf(view->state, *seat);
        const QString &known = view->game.nameOf(*seat);
        done = table && !table->reported       ? Tr::tr("%1 sits at table %2.").arg(known, numberText(table->number))
               : game().settings.hasSittings() ? Tr::tr("%1 is seated in the next sitting.").arg(known)
                                               : Tr::tr("%1 is seated in the next round.").arg(known);
    }
    return m_changer.announce(std::move(view), done);
}

bool DirectingModel::enter(const QString &name, bool now)
{
    return announceSeat(enterLate(m_changer.session.store(), asSeen(m_changer.view), name, now), name);
}

void DirectingModel::bringBack(const QString &name)
{
    announceSeat(remi::bringBack(m_changer.session.store(), asSeen(m_changer.view), name), name);
}

bool DirectingModel::move(const QString &name, int table)
{
    return announceSeat(movePlayer(m_changer.session.store(), asSeen(m_changer.view), name, table), name);
}

bool DirectingModel::swapSeats(const QString &one, const QString &other)
{
    return m_changer.announce(swapPlayers(m_changer.session.store(), asSeen(m_changer.view), one, other),
                              Tr::tr("%1 and %2 change seats.").arg(one, other));
}

bool DirectingModel::entriesAreOpen() const
{
    return game().settings.club.entriesClose.value_or(maxRounds) >= lastStage(game());
}

void DirectingModel::setEntriesOpen(bool open)
{
    ClubSettings club = game().settings.club;
    club.entriesClose.reset();
    if (!open)
        club.entriesClose = 0;
    m_changer.apply({.club = club}, open ? Tr::tr("The entries are open.") : Tr::tr("The entries are closed."));
}

bool DirectingModel::applyForm()
{
    const Settings &before = game().settings;
    const auto typed = m_form->read(before);
    if (!m_changer.session.accept(typed))
        return false;
    GameChange change{.club = typed->club, .prizes = typed->prizes};
    if (typed->ladder != before.ladder || typed->levelRounds != before.levelRounds) {
        change.ladder = typed->ladder;
        change.levelRounds = typed->levelRounds;
    }
    if (typed->hasSittings())
        change.sittings = typed->sittings();
    return m_changer.apply(change, Tr::tr("The night's settings are changed."));
}

bool DirectingModel::canLeave(int table) const
{
    const std::vector<Table> &tables = game().rounds.back().tables;
    const Table *own = findBy(tables, table, &Table::number);
    return m_changer.view.state.next && own && !hasBegunToReport(game(), static_cast<int>(own - tables.data()));
}

QList<int> DirectingModel::freeTables(int ownTable) const
{
    if (ownTable != 0 && !canLeave(ownTable))
        return {};
    const std::vector<int> free = tablesWithAFreeSeat(game(), m_changer.view.state);
    QList<int> numbers(free.begin(), free.end());
    numbers.removeOne(ownTable);
    std::ranges::sort(numbers);
    return numbers;
}

QList<QString> DirectingModel::swapsFor(int ownTable) const
{
    QStringList names;
    if (!canLeave(ownTable))
        return names;
    for (const OpenTable &table : m_changer.view.state.next->tables) {
        if (table.number != ownTable && canLeave(table.number))
            names << namesOf(game(), table.players);
    }
    std::ranges::sort(names, QCollator());
    return names;
}

} // namespace remi
