#include "model/book/gamemerge.h"

#include "model/base/words.h"
#include "model/book/disputes.h"
#include "model/book/repeats.h"
#include "model/book/sheetnews.h"
#include "model/book/wording.h"
#include "model/game/evaluate.h"
#include "model/tournament/seating.h"

namespace remi {
namespace {

constexpr std::array bothSides{Prefer::Mine, Prefer::Theirs};

/// Two entries with the same numbers agree, however each came about.
QJsonValue withoutItsMaking(const QJsonValue &value)
{
    if (!value.isObject())
        return value;
    QJsonObject entry = value.toObject();
    for (const char *key : {"was", "melded_cards", "hand_cards"})
        entry.remove(key);
    return entry;
}

Alike alikeInGames(const Records &players)
{
    return [alike = alikeAmong(players)](const QJsonValue &one, const QJsonValue &other) {
        return alike(withoutItsMaking(one), withoutItsMaking(other));
    };
}

/// Whether a table has lost a round to an undo, while the other side has gone on to a later stage.
bool leavesAGap(const Game &merged, const Game &side)
{
    for (int round = 1; round < lastStageStart(merged) && round < lastStageStart(side); ++round) {
        for (const Table &table : merged.rounds[round - 1].tables) {
            if (const Table *played = tableIn(side, round, table.number); played && played->reported && !table.reported)
                return true;
        }
    }
    return false;
}

class GameMerge
{
public:
    GameMerge(const BookGame &mine, const BookGame &theirs, const Records &players, Asker &asker)
        : m_mine{mine, recordOf(mine)}, m_theirs{theirs, recordOf(theirs)}, m_players(players), m_asker(asker),
          m_merged(mergeRecords(m_mine.record, m_theirs.record, alikeInGames(players)))
    {
    }

    BookGame run()
    {
        if (m_mine.whole.game.fromSheet != m_theirs.whole.game.fromSheet)
            return withSheetGivenUp();
        if (m_theirs.whole.altered && !(m_merged.fromTheirs + m_merged.conflicts).isEmpty())
            return oneSideWhole(Tr::tr("The file was altered after Remi wrote it."));
        // An answer that a repeat is a game of its own leaves no value, but whoever bins the game must have heard it.
        const auto noteAnswers = [&](const GameForm &one, const GameForm &other, QStringList &changes) {
            if (hasUnheardAnswer(one.record, other.record))
                changes << "answer";
        };
        noteAnswers(m_mine, m_theirs, m_merged.fromMine);
        noteAnswers(m_theirs, m_mine, m_merged.fromTheirs);

        const int unanswered = m_asker.unanswered();
        m_disputes = disputesIn(m_merged, m_mine, m_theirs, m_players);
        for (const Dispute &dispute : m_disputes) {
            const QString id = m_mine.whole.game.uuid + ' ' + dispute.keys.value(0);
            m_answers.push_back(m_asker.whichStands(id, [&] { return questionOf(dispute); }));
        }
        if (auto game = gameWith(m_answers))
            return std::move(*game);
        if (m_asker.unanswered() > unanswered)
            return m_mine.whole;
        return oneSideWhole(Tr::tr("The changes on the two devices do not fit together."));
    }

private:
    const GameForm &form(Prefer side) const { return side == Prefer::Mine ? m_mine : m_theirs; }
    Game named(const BookGame &game) const { return withNames(game, m_players); }

    Question::Option option(const QString &value, const BookGame &game) const
    {
        Game shown = named(game);
        shown.settings.inMoney = m_mine.whole.game.settings.inMoney;
        return optionOf(value, shown);
    }

    /// A dispute that has no answer yet goes my way.
    std::optional<BookGame> gameWith(const std::vector<Prefer> &answers) const
    {
        Record record = m_merged.record;
        for (int index = 0; index < countOf(m_disputes); ++index)
            record.adopt(form(index < countOf(answers) ? answers[index] : Prefer::Mine).record, m_disputes[index].keys,
                         m_asker.change());
        for (const Prefer side : bothSides) {
            if (BookGame same = form(side).whole; record.values == form(side).record.values) {
                same.history = record.history;
                return same;
            }
        }
        const auto game = gameOf(m_mine.whole.game.uuid, record);
        if (!game || leavesAGap(game->game, m_mine.whole.game) || leavesAGap(game->game, m_theirs.whole.game))
            return std::nullopt;
        return changedInto(*game, {withWhatFollows(game->game), game->cast}, m_asker.change());
    }

    /// Does to a game that neither side has had what Remi would have done, had all its changes been made on one device.
    Game withWhatFollows(Game game) const
    {
        std::optional<Game> reseated;
        bool seatsStand = false;
        for (const Prefer side : bothSides) {
            const Game &known = form(side).whole.game;
            if (known.settings.nextDealer == game.settings.nextDealer && known.rounds.size() < game.rounds.size())
                game.settings.nextDealer.reset();
            if (game.mode() != Mode::OneTable && known.rounds.size() == game.rounds.size()) {
                reseated = withUnplayedRoundReseated(game, evaluate(known));
                seatsStand |= *reseated == game;
            }
        }
        return withSeating(reseated && !seatsStand ? std::move(*reseated) : std::move(game)).game;
    }

    QString wholeGameText(const BookGame &game) const
    {
        return game.game.inBin ? Tr::tr("In the bin") : totalsText(named(game), evaluate(game.game));
    }

    Question questionOf(const Dispute &dispute) const
    {
        const Game mine = named(m_mine.whole);
        const bool isBin = dispute.kind == Dispute::Kind::Bin;
        const bool isParts = dispute.kind == Dispute::Kind::Parts;
        const QString subject = isParts ? partsName(mine, dispute.keys)
                                : dispute.kind == Dispute::Kind::Seating
                                    ? Tr::tr("Who plays from round %1 on").arg(dispute.fromRound)
                                    : Tr::tr("The game");
        const auto wasChanged = [&](const GameForm &form) {
            return form.record.idOf(dispute.keys.value(0)) >= firstChosenId;
        };
        const QString why = isBin ? Tr::tr("One device put it in the bin, while the other changed it.")
                            : isParts && wasChanged(m_mine) && wasChanged(m_theirs)
                                ? changedOnBothText()
                                : Tr::tr("The two devices disagree.");
        Question question{isBin ? Tr::tr("Does this game stay?") : whichIsRight(subject),
                          whichGameText(mine) + ". " + why};
        for (const Prefer side : bothSides) {
            std::vector<Prefer> answers = m_answers;
            answers.push_back(side);
            const BookGame &whole = form(side).whole;
            const BookGame game = gameWith(answers).value_or(whole);
            const QString value = isParts ? partsText(named(whole), dispute.keys)
                                  : dispute.kind == Dispute::Kind::Seating && dispute.keys.contains(eventsPart) &&
                                          !whole.game.events.empty()
                                      ? partsText(named(whole), {eventsPart})
                                      : wholeGameText(game);
            question.options[static_cast<int>(side)] = option(value, game);
        }
        return question;
    }

    BookGame oneOf(const BookGame &mine, const BookGame &theirs, const QString &why) const
    {
        const Prefer side = m_asker.whichStands(m_mine.whole.game.uuid, [&] {
            return Question{whichIsRight(Tr::tr("The game")),
                            whichGameText(named(mine)) + ". " + why,
                            {option(wholeGameText(mine), mine), option(wholeGameText(theirs), theirs)}};
        });
        BookGame game = side == Prefer::Mine ? mine : theirs;
        Record record = m_merged.record;
        const Record wanted{valuesOf(game.game, game.cast)};
        record.adopt(wanted,
                     keysThatDiffer(m_mine.record.values, m_theirs.record.values) +
                         keysThatDiffer(record.values, wanted.values),
                     m_asker.change());
        game.history = record.history;
        return game;
    }

    BookGame oneSideWhole(const QString &why) const { return oneOf(m_mine.whole, m_theirs.whole, why); }

    /// A game from a sheet has only scores, and gives way unless it says something that the whole game never has.
    BookGame withSheetGivenUp() const
    {
        const bool sheetIsMine = m_mine.whole.game.fromSheet;
        const GameForm &sheet = sheetIsMine ? m_mine : m_theirs;
        const GameForm &whole = sheetIsMine ? m_theirs : m_mine;
        BookGame kept = whole.whole;
        kept.history = whole.record.history;
        kept.history.seen.insert(sheet.record.history.seen.begin(), sheet.record.history.seen.end());
        const auto other = withWhatASheetAdds(whole, sheet, m_players);
        if (!other || valuesOf(other->game, other->cast) == whole.record.values)
            return kept;
        const QString why = Tr::tr("One device has it from a sheet, and in another form.");
        return sheetIsMine ? oneOf(*other, kept, why) : oneOf(kept, *other, why);
    }

    GameForm m_mine;
    GameForm m_theirs;
    const Records &m_players;
    Asker &m_asker;
    MergedRecord m_merged;
    std::vector<Dispute> m_disputes;
    /// These answer the first of the disputes.
    std::vector<Prefer> m_answers;
};

} // namespace

BookGame mergeGames(const BookGame &mine, const BookGame &theirs, const Records &players, Asker &asker)
{
    BookGame merged = GameMerge(mine, theirs, players, asker).run();
    merged.game.id = mine.game.id;
    merged.game.rematchOf = mine.game.rematchOf;
    merged.game.settings.inMoney = mine.game.settings.inMoney;
    merged.altered = false;
    return merged;
}

QStringList visibleChanges(const BookGame &one, const BookGame &other, const Records &players)
{
    const Record first{valuesBeside(one.game, one.cast, other.game)};
    const Record second{valuesBeside(other.game, other.cast, one.game)};
    QStringList keys = keysThatDiffer(first.values, second.values);
    keys.removeIf([&, alike = alikeInGames(players)](const QString &key) { return alike(first[key], second[key]); });
    return keys;
}

BookGame changedInto(const BookGame &game, BookGame wanted, ChangeId change, const QStringList &alsoChanged)
{
    Record record = recordOf(game);
    const Record other{valuesOf(wanted.game, wanted.cast)};
    record.adopt(other, keysThatDiffer(record.values, other.values) + alsoChanged, change);
    wanted.history = record.history;
    return wanted;
}

} // namespace remi
