#include "model/game/consequences.h"

#include "model/base/words.h"
#include "model/money/settle.h"
#include "model/tournament/seating.h"

namespace remi {
namespace {

QString endWarning(const GameState &before, const GameState &after)
{
    if (before.finished() && !after.finished())
        return Tr::tr("The game is open again.");
    const int last = lastCountedRound(after);
    if (!after.finished() || (before.finished() && lastCountedRound(before) == last))
        return {};
    const QString ends = Tr::tr("The game now ends after round %1.").arg(last);
    return last < lastCountedRound(before) ? ends + ' ' + Tr::tr("Later rounds are kept, and not counted.") : ends;
}

/// A new seating needs a warning, since players may already have gone to the tables that were announced.
QStringList reseatingWarnings(const Game &game, const GameState &before, const GameState &after)
{
    if (!game.tournament || !before.next || !after.next || before.next->number != after.next->number)
        return {};
    QStringList warnings;
    for (const Move &move : movesBetween(game, *before.next, *after.next))
        warnings << moveText(game, move) + '.';
    return warnings;
}

} // namespace

QStringList roundWarnings(const Game &game, const GameState &state, int number, const RoundInput &input)
{
    const Round &round = game.rounds.at(number - 1);
    const int index = tableIndexOf(round, input);
    QStringList warnings;
    for (const Doubt &doubt : findDoubts(game, number, round.tables[index].entries, input.goingOut))
        warnings << doubtText(game, doubt);
    const RoundWinners &winners = state.rounds[number - 1].tables[index].winners;
    if (round.pcr && winners.tieBreak == TieBreak::StandsOnBareScore)
        warnings << tieBreakText(game, winners);
    return warnings;
}

QStringList correctionWarnings(const Game &game, const GameState &before, const GameState &after)
{
    QStringList warnings;
    if (const QString end = endWarning(before, after); !end.isEmpty())
        warnings << end;
    if (const Seats winners = after.winners(); !winners.empty() && winners != before.winners()) {
        const QString text = winners.size() == 1 ? Tr::tr("The winner is now %1.") : Tr::tr("The winners are now %1.");
        warnings << text.arg(listed(namesOf(game, winners)));
    }
    for (const SeatId seat : seatOrder(game)) {
        const Standing &was = before.standings[seat];
        const Standing &now = after.standings[seat];
        if (was.isPlaying() && !now.isPlaying())
            warnings << Tr::tr("%1 is now out.").arg(game.nameOf(seat));
        else if (!was.isPlaying() && now.isPlaying())
            warnings << Tr::tr("%1 is back in.").arg(game.nameOf(seat));
        else if (!now.isPlaying() && was.outInRound != now.outInRound)
            warnings << Tr::tr("%1 is now out from round %2.").arg(game.nameOf(seat), numberText(now.outInRound));
    }
    return warnings + reseatingWarnings(game, before, after);
}

std::vector<Payment> chipCorrections(const Game &game, const GameState &before, const GameState &after)
{
    std::vector<Chips> gains;
    for (SeatId seat = 0; seat < countOf(game.seats); ++seat)
        gains.push_back(after.standings[seat].chips - before.standings[seat].chips);
    return settleSeats(game, gains);
}

QString tieBreakText(const Game &game, const RoundWinners &winners)
{
    const QString names = listed(namesOf(game, winners.seats));
    switch (winners.tieBreak) {
    case TieBreak::MostMelded:
        return Tr::tr("Equal scores: %1 wins with the most melded points.").arg(names);
    case TieBreak::FewestInHand:
        return Tr::tr("Equal scores and melds: %1 wins with the fewest points in hand.").arg(names);
    case TieBreak::Stands:
        return Tr::tr("The tie stands: %1 share the round.").arg(names);
    case TieBreak::StandsOnBareScore:
        return Tr::tr(
                   "%1 share the round: a bare score cannot break their tie. Enter melded and hand points to break it.")
            .arg(names);
    case TieBreak::NoTie:
        break;
    }
    return {};
}

} // namespace remi
