#include "app/viewmodels/entry/entryrows.h"

#include "app/display/gamerows.h"
#include "app/display/gametext.h"
#include "model/base/words.h"
#include "model/entry/typing.h"
#include "model/sharing/sent.h"

namespace remi {
namespace {

QString fieldProblem(const Draft &draft, int index, Field field)
{
    return typingProblem(draft.rows[index].text(field), signOf(field), draft.cursor == Cursor{index, field});
}

QList<NumberBox> numberBoxes(const Game &game, const Draft &draft, int index, bool doubted)
{
    const QStringList labels{Tr::tr("%1, melded"), Tr::tr("%1, in hand"), Tr::tr("%1, score")};
    const DraftRow &row = draft.rows[index];
    QList<NumberBox> boxes;
    for (const Field field : fieldsOf(draft, row)) {
        const QString typed = QString(row.text(field)).replace('-', u'−');
        const auto value = row.value(field);
        const bool isSum = value && (typed.contains('+') || typed.lastIndexOf(u'−') > 0);
        const bool active = draft.cursor == Cursor{index, field};
        boxes << NumberBox{.field = static_cast<int>(field),
                           .label = labels[static_cast<int>(field)].arg(game.nameOf(row.seat)),
                           .figure = isSum                                   ? numberText(*value)
                                     : !value && !row.tally(field).isEmpty() ? "?"
                                                                             : typed,
                           .working = isSum ? typed : QString(),
                           .active = active,
                           .selected = active && draft.replacing && row.tally(field).isEmpty(),
                           .wentOut = field == Field::Hand && value == 0 && !active,
                           .doubted =
                               (doubted && field != Field::Melded) || !fieldProblem(draft, index, field).isEmpty()};
    }
    return boxes;
}

} // namespace

QList<EntryRow> entryRows(const GameView &view, const Draft &draft, const std::vector<Doubt> &doubts)
{
    const Game &game = view.game;
    const std::vector<int> totals = totalsWith(draft, game, view.state);
    const int best = std::ranges::min(totals, [&](int a, int b) { return beats(game.rules, a, b); });
    const bool crowns =
        !nextEmptyField(draft) && !game.settings.hasStacks() && std::ranges::count(totals, best) < countOf(totals);

    QList<EntryRow> rows;
    for (int index = 0; index < countOf(draft.rows); ++index) {
        const DraftRow &row = draft.rows[index];
        const auto entry = entryOf(draft, row);
        const Doubt *doubt = findBy(doubts, std::optional(row.seat), &Doubt::seat);
        const auto sent = sentEntryOf(draft, row);
        const bool asSent = sent && entry && entry->played() && entry->score() - entry->adjust == sent->score();
        const QString notAsSent = sent && !asSent ? Tr::tr("Their phone sent %1.").arg(entryText(*sent)) : QString();
        QString problem;
        for (const Field field : fieldsOf(draft, row))
            problem = problem.isEmpty() ? fieldProblem(draft, index, field) : problem;
        const int before = view.state.standings[row.seat].total;
        const StandingRow standing{.player = playerRow(game, row.seat),
                                   .figure = numberText(totals[index]),
                                   .note =
                                       totals[index] == before ? QString() : Tr::tr("was %1").arg(numberText(before)),
                                   .progress = progressOf(game, totals[index]),
                                   .leads = crowns && totals[index] == best};
        rows << EntryRow{.standing = standing,
                         .boxes = numberBoxes(game, draft, index, doubt != nullptr),
                         .active = draft.cursor.row == index,
                         .satOut = row.satOut,
                         .adjustment = row.adjust == 0 || row.satOut ? QString() : signedText(row.adjust),
                         .complete = entry.has_value(),
                         .score = entry && entry->played() ? numberText(entry->score()) : QString(),
                         .fromPhone = asSent,
                         .doubt = !problem.isEmpty() ? problem
                                  : doubt            ? doubt->message
                                                     : notAsSent};
    }
    return rows;
}

TallyRow tallyRow(const RuleSet &rules, const EntryState &entry)
{
    const Tally tally = entry.tally();
    TallyRow row{.possible = entry.canCountCards(),
                 .active = entry.showsCards(),
                 .melding = entry.melding(),
                 .empty = cardsIn(tally).empty(),
                 .chosenOption = -1};
    if (!row.active || !row.melding)
        return row;
    for (const WorthRow &worth : worthRows(rules, tally[askedGroup(rules, tally)])) {
        if (worth.chosen)
            row.chosenOption = countOf(row.options);
        row.options << worth.text;
    }
    return row;
}

QString entryHeading(const EntryState &entry, const EntryContext &context)
{
    if (!entry.draft || !asksWhoWentOut(entry, context))
        return Tr::tr("Scores");
    if (const auto row = rowThatWentOut(*entry.draft))
        return Tr::tr("%1 went out").arg(context.game.nameOf(entry.draft->rows[*row].seat));
    return entry.draft->nobodyOut ? Tr::tr("Nobody went out") : Tr::tr("Who went out?");
}

QStringList entryColumns(const EntryState &entry, const EntryContext &context)
{
    if (!asksWhoWentOut(entry, context))
        return {Tr::tr("Score")};
    if (context.game.rules.scoring == Scoring::MeldedMinusHand)
        return {Tr::tr("Melded"), Tr::tr("Hand")};
    return {Tr::tr("Hand")};
}

QString sendersText(const Game &game, const std::vector<Entry> &sent)
{
    const Seats senders = seatsOf(Table{.entries = sent});
    return senders.empty() ? QString() : Tr::tr("Sent by %1").arg(listed(namesOf(game, senders)));
}

QStringList bonusTexts(const RuleSet &rules)
{
    QStringList texts;
    for (const Bonus &bonus : rules.bonuses)
        texts << displayName(bonus) + ' ' + signedText(bonus.points);
    return texts;
}

QString roundDoubtText(const std::vector<Doubt> &doubts)
{
    QStringList messages;
    for (const Doubt &doubt : doubts) {
        if (!doubt.seat)
            messages << doubt.message;
    }
    return messages.join(' ');
}

int rateOf(const Game &game, const Draft &draft)
{
    if (game.tournament)
        return 0;
    const auto usual =
        draft.round <= countOf(game.rounds) ? game.rounds[draft.round - 1].pcr : ladderRate(game.settings, draft.round);
    return draft.pcr.value_or(usual.value_or(0));
}

} // namespace remi
