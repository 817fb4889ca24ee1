#include "model/book/sheetnews.h"

#include "model/game/evaluate.h"
#include "model/game/likeness.h"

namespace remi {
namespace {

bool isScorePart(const QString &key)
{
    return placeOfPart(key).round > 0 || key.startsWith("total.");
}

/// A step that was undone, or made again in another way, has left no trace of its scores.
bool mayHaveHadOtherRounds(const Record &game)
{
    std::set<ChangeId> standing;
    for (const auto &[key, id] : game.history.stamps) {
        if (isScorePart(key) && !game.values.contains(key))
            return true;
        standing.insert(id);
    }
    const std::set<ChangeId> &seen = game.history.seen;
    return !std::includes(standing.begin(), standing.end(), seen.lower_bound(firstChosenId), seen.end());
}

} // namespace

std::optional<BookGame> withWhatASheetAdds(const GameForm &whole, const GameForm &sheet, const Records &players)
{
    const std::set<ChangeId> &seen = whole.record.history.seen;
    if (std::ranges::includes(seen, sheet.record.history.seen))
        return std::nullopt;
    QStringList changes;
    for (const auto &[key, id] : sheet.record.history.stamps) {
        if (!seen.contains(id))
            changes << key;
    }
    const Game game = withNames(whole.whole, players);
    const GameState state = evaluate(game);
    const ScoreGrid scores(withNames(sheet.whole, players), evaluate(sheet.whole.game));
    const bool hasMoreRounds = scores.lines > std::max(countOf(game.rounds), ScoreGrid(game, state).lines);
    const bool hasOtherScores =
        changes.removeIf(isScorePart) > 0 ||
        (!mayHaveHadOtherRounds(whole.record) && (hasMoreRounds || contradicts(scores, game, state)));
    if (changes.isEmpty() && !hasOtherScores)
        return std::nullopt;

    const auto corrected = hasOtherScores ? withScoresOf(game, state, scores) : game;
    Record changed{valuesOf(corrected.value_or(game), whole.whole.cast)};
    changed.adopt(sheet.record, changes, firstChosenId);
    BookGame other = (corrected ? gameOf(game.uuid, changed) : std::nullopt).value_or(sheet.whole);
    other.game.fromSheet = false;
    return other;
}

} // namespace remi
