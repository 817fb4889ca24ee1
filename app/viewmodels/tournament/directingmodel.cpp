#include "app/viewmodels/tournament/directingmodel.h"

#include "app/service/directing.h"
#include "app/service/players.h"
#include "model/players/names.h"
#include "model/tournament/directing.h"
#include "model/tournament/seating.h"

namespace remi {

bool DirectingModel::announceSeat(Result<GameView> view, const QString &name)
{
    QString done;
    if (const auto seat = view.and_then([&](const GameView &after) { return findSeat(after.game, name); })) {
        const OpenTable *table = tableOf(view->state, *seat);
        const QString &known = view->game.nameOf(*seat);
        done = hasBye(view->state, *seat) || (!table && !view->warnings.isEmpty()) ? QString()
               : table && !table->reported       ? Tr::tr("%1 sits at table %2.").arg(known, numberText(table->number))
               : game().mode() == Mode::Sittings ? Tr::tr("%1 is seated in the next sitting.").arg(known)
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

QList<QString> DirectingModel::absentMembers() const
{
    const auto known = knownPlayers(m_changer.session.store());
    auto names = m_changer.session.accept(known) ? mapped<QStringList>(*known, &Player::name) : QStringList();
    names.removeIf([&](const QString &name) { return findSeat(game(), name).has_value(); });
    std::ranges::sort(names, comesBefore);
    return names;
}

bool DirectingModel::entriesAreOpen() const
{
    return remi::entriesAreOpen(game());
}

void DirectingModel::setEntriesOpen(bool open)
{
    ClubSettings club = game().settings.club;
    club.entriesClose.reset();
    if (!open)
        club.entriesClose = 0;
    m_changer.apply({.club = club}, open ? Tr::tr("The entries are open.") : Tr::tr("The entries are closed."));
}

Settings DirectingModel::settingsToCome() const
{
    Settings settings = game().settings;
    settings.ladder = stepsFrom(settings, firstRoundToCome(game()));
    return settings;
}

bool DirectingModel::applyForm()
{
    const Settings before = settingsToCome();
    auto typed = m_form->read(before);
    if (!m_changer.session.accept(typed))
        return false;
    // The form has no number for entries that were closed by hand, and they stay so.
    if (!typed->club.entriesClose && game().settings.club.entriesClose == 0)
        typed->club.entriesClose = 0;
    GameChange change{.club = typed->club, .prizes = typed->prizes};
    if (typed->ladder != before.ladder || typed->levelRounds != before.levelRounds) {
        change.ladder = typed->ladder;
        change.levelRounds = typed->levelRounds;
    }
    if (typed->hasSittings())
        change.sittings = typed->sittings();
    return m_changer.apply(change, Tr::tr("The night's settings are changed."));
}

bool DirectingModel::mayEnterNow() const
{
    return remi::mayEnterNow(game(), state());
}

bool DirectingModel::hasAFreeSeat() const
{
    return !tablesWithAFreeSeat(game(), state()).empty();
}

EntrantChoices DirectingModel::choicesFor(int seat) const
{
    const Standing &player = state().standings.at(seat);
    const bool inSittings = game().mode() == Mode::Sittings;
    const std::vector<int> tables = tablesToMoveTo(game(), state(), seat);
    EntrantChoices choices{.freeTables = {tables.begin(), tables.end()},
                           .swaps = namesOf(game(), playersToSwapWith(game(), state(), seat)),
                           .rebuyNow = mayRebuy(game(), state(), seat, true),
                           .rebuyNext = mayRebuy(game(), state(), seat, false)};
    std::ranges::sort(choices.swaps, comesBefore);
    if (player.isPlaying())
        choices.leave = !player.hasPlayed ? Tr::tr("Withdraws, without having played")
                        : inSittings      ? Tr::tr("Leaves, and ranks last if they miss a round")
                                          : Tr::tr("Leaves, and takes the stack out of play");
    if (player.presence == Presence::Left)
        choices.bringBack = inSittings || player.isWithdrawn() ? Tr::tr("Bring back")
                                                               : Tr::tr("Bring back, with the stack that they had");
    return choices;
}

} // namespace remi
