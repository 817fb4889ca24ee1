#include "app/service/importmatching.h"

#include "app/service/games.h"
#include "database/gamepatch.h"
#include "database/importstore.h"
#include "model/base/words.h"
#include "model/game/evaluate.h"
#include "model/players/names.h"

namespace remi {
namespace {

QString resultOf(const Game &game, const GameState &state)
{
    constexpr int playersNamed = 8;
    QStringList totals;
    for (const SeatId seat : seatOrder(game))
        totals << game.nameOf(seat) + ' ' + numberText(state.standings[seat].total);
    return totals.mid(0, playersNamed).join(", ") + (totals.size() > playersNamed ? "…" : "");
}

/// Gives the file's game the place of the stored one.
Game inPlaceOf(const Game &mine, Game theirs)
{
    theirs.id = mine.id;
    theirs.uuid = mine.uuid;
    theirs.rematchOf = mine.rematchOf;
    for (SeatId seat = 0; seat < std::min(countOf(mine.seats), countOf(theirs.seats)); ++seat) {
        if (nameKey(mine.nameOf(seat)) == nameKey(theirs.nameOf(seat)))
            theirs.seats[seat].player = mine.seats[seat].player;
    }
    return theirs;
}

} // namespace

PlayerMatcher::PlayerMatcher(Database &database, const ImportPlan &plan, bool stores)
    : m_database(database), m_plan(plan), m_stores(stores)
{
    for (const PlayerCard &card : plan.players)
        m_cards[nameKey(card.player.name)] = &card;
}

QString PlayerMatcher::uuidOf(const QString &name) const
{
    if (const PlayerCard *card = m_cards.value(nameKey(name)))
        return card->uuid;
    // An older export has no ids, and a sheet has only names.
    return m_plan.hasWholeGames() ? uuidOfName(name) : QString();
}

const QString &PlayerMatcher::nameHere(const QString &name)
{
    QString &here = m_namesHere[nameKey(name)];
    if (here.isEmpty()) {
        const auto byId = playerWithUuid(m_database, uuidOf(name));
        const auto known = byId ? byId : findPlayer(m_database, name);
        here = known && isInUse(m_database, known->id) ? known->name : name;
    }
    return here;
}

bool PlayerMatcher::rename(const std::vector<Player *> &players)
{
    QStringList names;
    for (const Player *player : players)
        names << nameHere(player->name);
    if (mapped<QStringList>(names, nameKey).removeDuplicates() > 0)
        return false;
    for (int index = 0; index < countOf(players); ++index)
        *players[index] = {.name = names[index]};
    return true;
}

void PlayerMatcher::admit(Player &player)
{
    const QString key = nameKey(player.name);
    if (!m_admitted.contains(key)) {
        const auto known = findPlayer(m_database, player.name);
        if (!known || !isInUse(m_database, known->id))
            m_newNames << player.name;
        const PlayerCard *card = m_cards.value(key);
        if (!m_stores)
            m_admitted[key] = {.name = player.name};
        else if (known)
            m_admitted[key] = findOrAddPlayer(m_database, player.name);
        else
            m_admitted[key] =
                addPlayer(m_database, card ? *card
                                           : PlayerCard{uuidOf(player.name),
                                                        {.name = player.name, .colour = nextColour(m_database)}});
    }
    player = m_admitted[key];
}

GameMatcher::GameMatcher(Database &database, const ImportPlan &plan)
    : m_database(database), m_plan(plan), m_lastStored(highestGameId(database))
{
    for (const Game &game : plan.games)
        m_inFile << game.uuid;
}

GameMatch GameMatcher::match(const Game &game, const GameState &state)
{
    if (m_seen.contains(game.uuid))
        return KnownGame();
    m_seen << game.uuid;
    if (const auto id = gameWithUuid(m_database, game.uuid))
        return matchNamesake(*id, game, state);
    const bool mayRepeat = m_lastStored > 0 && state.finished() && m_plan.answers.repeats != Repeats::Both;
    return mayRepeat ? matchLookalike(game, state) : NewGame();
}

GameMatch GameMatcher::matchNamesake(GameId id, const Game &game, const GameState &state)
{
    const GameView mine = orThrow(loadView(m_database, id));
    const ScoreGrid theirs(game, state);
    if (mine.game.inBin || haveSameScores({mine.game, mine.state}, theirs) ||
        (m_plan.source != ImportPlan::Source::Undo && isOldNews(mine, theirs)))
        return KnownGame();
    return settleConflict(mine, game, state, Remedy::SayWhichStands);
}

GameMatch GameMatcher::matchLookalike(const Game &game, const GameState &state)
{
    std::vector<Candidate> &candidates = candidatesOn(game.date);
    if (candidates.empty())
        return NewGame();
    const ScoreGrid theirs(game, state);
    const auto likeness = [&](const Candidate &mine) {
        const Likeness found = likenessOf(mine.scores, theirs);
        // A whole game has an id of its own, so only its totals can show that it was written down twice.
        if (m_plan.hasWholeGames())
            return found == Likeness::Same || found == Likeness::SameTotals ? Likeness::SameTotals
                                                                            : Likeness::Different;
        return found;
    };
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
    return OpenQuestion{
        OpenQuestion::Kind::Repeat,
        Tr::tr("The file has a game of %1 with the same totals as game %2 here: %3. It may be the same game.")
            .arg(dateText(game.date), QString::number(mine.game.id), resultOf(game, state)),
        Remedy::SayIfRepeat};
}

GameMatch GameMatcher::settleConflict(const GameView &mine, const Game &game, const GameState &state,
                                      Remedy remedy) const
{
    const QString both = Tr::tr("Game %1 of %2 has other scores in the file. Here: %3. In the file: %4.")
                             .arg(QString::number(mine.game.id), dateText(mine.game.date),
                                  resultOf(mine.game, mine.state), resultOf(game, state));
    if (!m_plan.answers.prefer)
        return OpenQuestion{OpenQuestion::Kind::Conflict, both, remedy};
    if (m_plan.answers.prefer == Prefer::Mine)
        return KnownGame();
    if (auto corrected = m_plan.hasWholeGames() ? std::nullopt : withScoresOf(mine.game, mine.state, {game, state}))
        return UpdatedGame{mine, std::move(*corrected)};
    if (game.mode() != mine.game.mode())
        throw Error{ErrorCode::BadFile,
                    both + ' ' +
                        Tr::tr("The file has other players or rounds too, so correct that club night in Remi.")};
    return UpdatedGame{mine, inPlaceOf(mine.game, game)};
}

bool GameMatcher::isOldNews(const GameView &mine, const ScoreGrid &theirs) const
{
    Game earlier = mine.game;
    for (int revision = mine.log.revision; revision > 0; --revision) {
        earlier = patched(std::move(earlier), loggedChange(m_database, mine.game.id, revision).before);
        // The log gives a seat no name, and the seats must still be told apart.
        for (Seat &seat : earlier.seats)
            seat.player.name = seat.player.name.isEmpty() ? QString::number(seat.player.id) : seat.player.name;
        if (haveSameScores({earlier, evaluate(earlier)}, theirs))
            return true;
    }
    return false;
}

std::vector<GameMatcher::Candidate> &GameMatcher::candidatesOn(QDate date)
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
