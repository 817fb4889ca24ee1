#include "app/viewmodels/play/homemodel.h"

#include "app/display/gamerows.h"
#include "app/display/gametext.h"
#include "app/service/backups.h"
#include "app/viewmodels/files/filesmodel.h"
#include "app/viewmodels/play/newgamemodel.h"
#include "app/viewmodels/rules/rulesmodel.h"
#include "model/rules/presets.h"

namespace remi {
namespace {

constexpr int runningShown = 3;
constexpr int recentShown = 3;
constexpr int recentSearched = 10;
constexpr int mainGameCount = 2;
constexpr int gamesWorthABackup = 10;

QString tableKey(const Game &game)
{
    QStringList names = namesOf(game, seatOrder(game));
    names.sort();
    return (names << gameText(game)).join('\n');
}

} // namespace

void HomeModel::refresh()
{
    QList<RulesRow> mainGames;
    for (int index = 0; index < mainGameCount; ++index)
        mainGames << rulesRow(presets()[index]);
    m_mainGames->assign(mainGames);

    const auto running = listGames(m_session.store(), {.runningOnly = true, .limit = runningShown});
    const auto latest = listGames(m_session.store(), {.limit = recentSearched});
    if (!m_session.accept(running) || !m_session.accept(latest))
        return;
    QList<GameRow> rows;
    for (const GameView &view : *running)
        rows << gameRow(view);
    m_running->assign(rows);

    rows.clear();
    m_recentSetups.clear();
    QStringList tables;
    for (const GameView &view : *latest) {
        if (view.game.tournament || rows.size() == recentShown || tables.contains(tableKey(view.game)) ||
            !canRematch(view.game, view.state))
            continue;
        tables << tableKey(view.game);
        rows << gameRow(view);
        m_recentSetups.push_back(rematchSetup(view.game, view.state));
    }
    m_recent->assign(rows);
    adviseBackup();
}

void HomeModel::adviseBackup()
{
    // A browser's automatic backups lie in the same storage as the games, and would go with them.
    const auto games = m_session.platform().storage() == Storage::Files ? 0 : gamesSinceBackup(m_session.store());
    m_backupAdvice = m_session.accept(games) && *games >= gamesWorthABackup
                         ? Tr::tr("Back up %n new game(s)", nullptr, *games)
                         : QString();
    emit changed();
}

void HomeModel::backUp()
{
    auto *files = new FilesModel(m_session, std::nullopt);
    navigator()->push(files);
    files->save("db");
}

void HomeModel::newGame(const QString &rulesId)
{
    if (const auto rules = rulesById(m_session.store(), rulesId); m_session.accept(rules))
        navigator()->push(new NewGameModel(m_session, {.rules = *rules}));
}

void HomeModel::playAgain(int index)
{
    GameSetup setup = m_recentSetups.at(index);
    const auto today = rulesById(m_session.store(), setup.rules.id);
    if (!today && isStorageFault(today.error().code))
        return m_session.showError(today.error());
    // House rules may have been changed since, and then the old format may no longer fit.
    if (today && *today != setup.rules)
        setup = {.rules = *today, .players = setup.players};
    navigator()->push(new NewGameModel(m_session, setup));
}

} // namespace remi
