#include "app/service/sheetmatching.h"

#include "app/service/games.h"
#include "database/gamepatch.h"
#include "database/importstore.h"
#include "database/playerstore.h"
#include "model/base/words.h"
#include "model/book/wording.h"
#include "model/game/check.h"
#include "model/game/evaluate.h"
#include "model/players/names.h"

namespace remi {
namespace {

/// Gives the file's game the place of the stored one.
Game inPlaceOf(const Game &mine, Game theirs)
{
    theirs.id = mine.id;
    theirs.uuid = mine.uuid;
    theirs.rematchOf = mine.rematchOf;
    theirs.fromSheet = mine.fromSheet;
    for (SeatId seat = 0; seat < std::min(countOf(mine.seats), countOf(theirs.seats)); ++seat) {
        if (nameKey(mine.nameOf(seat)) == nameKey(theirs.nameOf(seat)))
            theirs.seats[seat].player = mine.seats[seat].player;
    }
    return theirs;
}

} // namespace

SheetMatcher::SheetMatcher(Store &store, const ImportPlan &plan)
    : m_database(store.db()), m_plan(plan), m_today(store.now().date()), m_lastStored(highestGameId(m_database))
{
    for (const Game &game : plan.games)
        m_inFile << game.uuid;
}

const Player &SheetMatcher::playerHere(const QString &name)
{
    Player &here = m_players[nameKey(name)];
    if (here.name.isEmpty()) {
        const auto known = findPlayer(m_database, name);
        here = known && isInUse(m_database, known->id) ? *known : Player{.name = name};
    }
    return here;
}

GameMatch SheetMatcher::add(Game &game, GameState &state)
{
    for (Seat &seat : game.seats)
        seat.player = playerHere(seat.player.name);
    game.date = game.date.isValid() ? game.date : m_today;
    state = evaluate(game);
    GameMatch found = match(game, state);
    if (const auto *question = std::get_if<Question>(&found)) {
        m_report.questions.push_back(*question);
    } else if (std::holds_alternative<KnownGame>(found)) {
        ++m_report.duplicates;
    } else {
        if (std::holds_alternative<NewGame>(found))
            m_report.countNew(game, state);
        else
            ++m_report.updated;
        for (const Seat &seat : game.seats) {
            if (seat.player.id == 0 && !m_named.contains(seat.player.name))
                m_report.newPlayers << *m_named.insert(seat.player.name);
        }
    }
    return found;
}

GameMatch SheetMatcher::match(const Game &game, const GameState &state)
{
    if (m_seen.contains(game.uuid))
        return KnownGame();
    m_seen << game.uuid;
    if (const auto id = gameWithUuid(m_database, game.uuid))
        return matchNamesake(*id, game, state);
    const bool mayRepeat = m_lastStored > 0 && state.finished() && m_plan.answers.repeats != Repeats::Both;
    return mayRepeat ? matchLookalike(game, state) : NewGame();
}

GameMatch SheetMatcher::matchNamesake(GameId id, const Game &game, const GameState &state)
{
    const GameView mine = orThrow(loadView(m_database, id));
    const ScoreGrid theirs(game, state);
    if (mine.game.inBin || haveSameScores({mine.game, mine.state}, theirs) || isOldNews(mine, theirs))
        return KnownGame();
    return settleConflict(mine, game, state, Remedy::SayWhichStands);
}

GameMatch SheetMatcher::matchLookalike(const Game &game, const GameState &state)
{
    std::vector<Candidate> &candidates = candidatesOn(game.date);
    if (candidates.empty())
        return NewGame();
    const ScoreGrid theirs(game, state);
    const auto likeness = [&](const Candidate &mine) { return likenessOf(mine.scores, theirs); };
    const auto nearest = std::ranges::max_element(candidates, {}, likeness);
    const Likeness found = likeness(*nearest);
    if (found == Likeness::Different)
        return NewGame();
    const GameView mine = orThrow(loadView(m_database, nearest->id));
    candidates.erase(nearest);
    if (found == Likeness::Nearly)
        return isOldNews(mine, theirs) ? KnownGame() : settleConflict(mine, game, state, Remedy::SayWhichStandsOrBoth);
    if (found == Likeness::Same || m_plan.answers.repeats == Repeats::One)
        return KnownGame();
    return Question{
        .title = Tr::tr("The file has a game of %1 with the same totals as game %2 here: %3. It may be the same game.")
                     .arg(dateText(game.date), QString::number(mine.game.id), totalsText(game, state)),
        .kind = Question::Kind::Repeat,
        .remedy = Remedy::SayIfRepeat};
}

GameMatch SheetMatcher::settleConflict(const GameView &mine, const Game &game, const GameState &state,
                                       Remedy remedy) const
{
    const QString both = Tr::tr("Game %1 of %2 has other scores in the file. Here: %3. In the file: %4.")
                             .arg(QString::number(mine.game.id), dateText(mine.game.date),
                                  totalsText(mine.game, mine.state), totalsText(game, state));
    if (!m_plan.answers.prefer)
        return Question{.title = both, .remedy = remedy};
    if (m_plan.answers.prefer == Prefer::Mine)
        return KnownGame();
    if (auto corrected = withScoresOf(mine.game, mine.state, {game, state}))
        return UpdatedGame{mine, std::move(*corrected)};
    if (game.mode() != mine.game.mode())
        throw Error{ErrorCode::BadFile,
                    both + ' ' +
                        Tr::tr("The file has other players or rounds too, so correct that club night in Remi.")};
    return UpdatedGame{mine, inPlaceOf(mine.game, game)};
}

bool SheetMatcher::isOldNews(const GameView &mine, const ScoreGrid &theirs) const
{
    Game earlier = mine.game;
    for (int revision = mine.log.revision; revision > 0; --revision) {
        earlier = patched(std::move(earlier), loggedChange(m_database, mine.game.id, revision).before);
        // The log gives a seat no name, and the seats must still be told apart.
        for (Seat &seat : earlier.seats)
            seat.player.name = seat.player.name.isEmpty() ? QString::number(seat.player.id) : seat.player.name;
        // The log cannot step back across an arrival that put a whole game in the place of its sheet.
        if (!checkGame(earlier))
            return false;
        if (haveSameScores({earlier, evaluate(earlier)}, theirs))
            return true;
    }
    return false;
}

std::vector<SheetMatcher::Candidate> &SheetMatcher::candidatesOn(QDate date)
{
    const auto [place, isNew] = m_candidates.try_emplace(date);
    for (const auto &[id, uuid] : isNew ? gamesOn(m_database, date, m_lastStored) : std::map<GameId, QString>()) {
        if (m_inFile.contains(uuid))
            continue;
        const GameView view = orThrow(loadView(m_database, id));
        place->second.push_back({id, {view.game, view.state}});
    }
    return place->second;
}

} // namespace remi
