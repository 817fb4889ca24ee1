#include "app/viewmodels/tournament/newtournamentmodel.h"

#include "app/viewmodels/play/typednumbers.h"
#include "model/base/words.h"
#include "model/rules/presets.h"

#include <QRandomGenerator>

namespace remi {

NewTournamentModel::NewTournamentModel(Session &session)
    : PageModel(Page::NewTournament, session), m_roster(new RosterModel(session, {}, this)),
      m_title(Tr::tr("Club night")), m_stack(QString::number(defaultStack)), m_ladder(numbersText(defaultLadder()))
{
    connect(m_roster, &RosterModel::changed, this, &NewTournamentModel::showTables);
    connect(m_roster, &RosterModel::overflowed, this, [this] {
        m_session.showError(
            {ErrorCode::PlayerCount, Tr::tr("A tournament takes %n player(s) at most.", nullptr, maxEntrants)});
    });
    m_roster->setLimit(maxEntrants, false);
    drawAgain();
}

void NewTournamentModel::drawAgain()
{
    m_seed = QRandomGenerator::global()->bounded(maxSeed);
    showTables();
}

GameSetup NewTournamentModel::drawnSetup() const
{
    return {.rules = presets().front(),
            .players = m_roster->chosen(),
            .settings = {.format = Format::KnockOut, .goal = defaultStack},
            .tournament = Tournament{Tr::tr("Club night"), m_seed}};
}

void NewTournamentModel::showTables()
{
    QList<DrawnTable> rows;
    if (const auto game = newGame(drawnSetup())) {
        for (const Table &table : game->rounds.front().tables)
            rows << DrawnTable{.number = table.number, .names = namesOf(*game, seatsOf(table)).join(", ")};
    }
    m_tables->assign(rows);
}

Result<GameSetup> NewTournamentModel::typedSetup() const
{
    const auto stack = typedNumber(m_stack, Tr::tr("Chips each"));
    const auto ladder = typedNumbers(m_ladder, Tr::tr("PCR"));
    const auto levelRounds = typedNumber(m_levelRounds, Tr::tr("Rounds a step"));
    const auto prizes = typedNumbers(m_prizes, Tr::tr("Prizes"));
    REMI_TRY(stack);
    REMI_TRY(ladder);
    REMI_TRY(levelRounds);
    REMI_TRY(prizes);
    GameSetup setup = drawnSetup();
    setup.tournament->title = m_title;
    setup.settings.goal = *stack;
    setup.settings.ladder = *ladder;
    setup.settings.levelRounds = *levelRounds;
    setup.settings.prizes = *prizes;
    return setup;
}

void NewTournamentModel::start()
{
    auto view = typedSetup().and_then([&](const GameSetup &setup) { return startGame(m_session.store(), setup); });
    if (m_session.accept(view))
        navigator()->replaceWithGame(std::move(*view));
}

} // namespace remi
