#pragma once

#include "app/service/games.h"
#include "app/viewmodels/shell/session.h"

namespace remi {

/// What a part of the "This game" sheet needs in order to change the game on show.
struct Changer {
    Session &session;
    const GameView &view;
    /// Shows the outcome of a change, together with a sentence that says what was done. It gives false for a refusal.
    std::function<bool(Result<GameView>, const QString &)> announce;

    bool apply(const GameChange &change, const QString &done) const
    {
        return announce(changeGame(session.store(), asSeen(view), change), done);
    }
};

} // namespace remi
