#pragma once

#include "app/live/host.h"
#include "tests/support/phone.h"
#include "tests/support/table.h"

namespace remi::test {

/// Game 1, shared on loopback.
struct Served : TemporaryStore {
    explicit Served(const GameSetup &setup, const live::Limits &limits = {}, bool savesItself = false) : limits(limits)
    {
        Share share = shareGame(store, startGame(store, setup).value().game.id).value();
        share.savesItself = savesItself;
        host = live::Host::start(store, share, {"127.0.0.1"}, limits).value();
    }

    void restart()
    {
        const Share share = shared().share;
        host.reset();
        host = live::Host::start(store, share, {"127.0.0.1"}, limits).value();
    }

    [[nodiscard]] SharedGame shared() { return viewShared(store, host->key()).value(); }
    [[nodiscard]] Phone phone(int number) const { return {host->urls().first(), number}; }

    void play(const QString &entries)
    {
        const Game game = shared().view.game;
        saveRound(store, {game.id}, inputFrom(game, entries)).value();
    }

    live::Limits limits;
    std::unique_ptr<live::Host> host;
};

} // namespace remi::test
