#pragma once

#include "database/changelog.h"
#include "model/game/gamestate.h"

#include <QStringList>

namespace remi {

/// A game with all that follows from it. The window and the command line both show this.
struct GameView {
    Game game;
    GameState state;
    LogHead log;
    /// The members from here on describe the change that was just made.
    QStringList warnings;
    std::vector<Payment> corrections;
    int savedRound = 0;
    /// The action that was undone or redone, as the change log names it.
    QString reversed;
};

} // namespace remi
