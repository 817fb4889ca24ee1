#include "app/viewmodels/history/gamepreviewmodel.h"

#include "app/display/gametext.h"
#include "model/base/words.h"
#include "model/game/places.h"

namespace remi {

GamePreviewModel::GamePreviewModel(Session &session, const GameView &view, QObject *parent)
    : QObject(parent), m_session(session), m_gameId(static_cast<int>(view.game.id)), m_finished(view.state.finished())
{
    constexpr int placesShown = 64;
    const Game &game = view.game;
    m_headline = m_finished ? winnersText(game, view.state) : stageText(game, view.state);
    m_detail = dotted({game.title(), displayName(game.rules), dateText(game.date), remarksText(game, view.state),
                       m_finished ? marginText(game, view.state) : QString()});
    if (game.mode() != Mode::OneTable || game.rounds.empty()) {
        m_places->assign(standingRows(view, byPlace(game, view.state)).mid(0, placesShown));
    } else {
        m_game = new GameModel(session, view);
        m_game->setParent(this);
    }
}

void GamePreviewModel::correct(int round, int seat)
{
    open();
    if (auto *page = qobject_cast<GameModel *>(m_session.navigator()->current()))
        page->entry()->correct(round, seat);
}

} // namespace remi
