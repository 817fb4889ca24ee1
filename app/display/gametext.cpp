#include "app/display/gametext.h"

#include "model/base/words.h"

namespace remi {

QString dotted(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString pointsText(int points)
{
    return Tr::tr("%1 point(s)", nullptr, std::abs(points)).arg(numberText(points));
}

QString roundsText(int rounds)
{
    return Tr::tr("%n round(s)", nullptr, rounds);
}

QString pcrText(int pcr)
{
    return Tr::tr("PCR %1").arg(numberText(pcr));
}

QString roundName(int number)
{
    return Tr::tr("Round %1").arg(number);
}

QString correctionTitle(int round)
{
    return Tr::tr("Correct round %1").arg(round);
}

QString paysText(const QString &payer, const QString &payee)
{
    return Tr::tr("%1 pays %2").arg(payer, payee);
}

QString absenceText(const Standing &standing)
{
    return standing.presence == Presence::Left ? Tr::tr("Left") : Tr::tr("Out");
}

QString prizeText(const Standing &standing)
{
    return standing.prize > 0 ? Tr::tr("prize %1").arg(numberText(standing.prize)) : QString();
}

QString formatText(const Game &game)
{
    const Settings &settings = game.settings;
    QStringList parts;
    if (settings.format == Format::Target)
        parts << Tr::tr("to %1").arg(numberText(settings.goal));
    if (settings.format == Format::Rounds && !game.rules.hasContracts())
        parts << roundsText(settings.goal);
    if (settings.hasStacks())
        parts << Tr::tr("knock-out");
    if (settings.ladder.size() == 1)
        parts << pcrText(settings.ladder.front());
    else if (settings.hasChips() && !settings.hasStacks())
        parts << Tr::tr("rising PCR");
    return dotted(parts);
}

QString gameText(const Game &game)
{
    if (game.tournament)
        return dotted({Tr::tr("Tournament"), Tr::tr("%n player(s)", nullptr, countOf(game.seats))});
    return dotted({displayName(game.rules), formatText(game)});
}

QString titleText(const Game &game)
{
    return game.tournament ? game.tournament->title : gameText(game);
}

QString roundText(const Game &game, int number, bool playOff)
{
    if (playOff)
        return Tr::tr("Round %1 · play-off").arg(number);
    if (game.settings.format == Format::Rounds)
        return Tr::tr("Round %1 of %2").arg(number).arg(game.settings.goal);
    return roundName(number);
}

QString stageText(const Game &game, const GameState &state)
{
    return state.next ? roundText(game, state.next->number, state.next->playOff) : Tr::tr("Game over");
}

QString dealText(const Game &game, int round, const OpenTable &table)
{
    const int cards = cardsDealt(game.rules, round, countOf(table.players));
    const QString &dealer = game.nameOf(table.dealer);
    return cards > 0 ? Tr::tr("%1 deals %2").arg(dealer, numberText(cards)) : Tr::tr("%1 deals").arg(dealer);
}

QString winnersText(const Game &game, const GameState &state)
{
    const QStringList names = namesOf(game, state.winners());
    if (names.isEmpty())
        return Tr::tr("Nobody wins");
    return (names.size() == 1 ? Tr::tr("%1 wins") : Tr::tr("%1 win")).arg(listed(names));
}

QString paymentText(const Game &game, const Payment &payment)
{
    if (payment.from == bank)
        return Tr::tr("The bank pays %1").arg(game.nameOf(payment.to));
    if (payment.to == bank)
        return Tr::tr("%1 pays the bank").arg(game.nameOf(payment.from));
    return paysText(game.nameOf(payment.from), game.nameOf(payment.to));
}

QString statusText(const Game &game, const GameState &state)
{
    if (state.finished())
        return winnersText(game, state);
    const int left = static_cast<int>(std::ranges::count_if(state.standings, &Standing::isPlaying));
    return dotted({stageText(game, state),
                   game.tournament ? Tr::tr("%1 of %2 left").arg(left).arg(game.seats.size())
                                   : Tr::tr("%1 deals").arg(game.nameOf(state.next->tables.front().dealer))});
}

QString roundLabel(const Game &game, int number)
{
    const RoundRule *rule = roundRule(game.rules, number);
    return QString::number(number) + (rule ? "  " + contractName(*rule) : QString());
}

QString scoreText(const Game &game, const GameState &state, int number, SeatId seat)
{
    const Entry *entry = findBy(game.rounds[number - 1].tables.front().entries, seat, &Entry::seat);
    if (!entry || !entry->played())
        return "-";
    const QString score = QString::number(entry->score());
    return contains(state.rounds[number - 1].tables.front().uncounted, seat) ? '(' + score + ')' : score;
}

QString entryText(const Entry &entry)
{
    if (entry.melded && entry.hand)
        return numberText(*entry.melded) + " − " + numberText(*entry.hand);
    return numberText(entry.points.value_or(entry.hand.value_or(0)));
}

QString sentText(const Entry &entry)
{
    return Tr::tr("Sent %1").arg(entryText(entry));
}

} // namespace remi
