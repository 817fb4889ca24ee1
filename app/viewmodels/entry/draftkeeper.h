#pragma once

#include "app/viewmodels/shell/session.h"

namespace remi {

/// Writes a game's drafts to the database shortly after they change, so that no key waits for the disk.
class DraftKeeper : public QObject
{
    Q_OBJECT

public:
    DraftKeeper(Session &session, const Game &game);

    /// A slot is the number of a table, or correctionSlot. If the database cannot be read, the user is told.
    [[nodiscard]] std::optional<Draft> kept(int slot);
    /// Keeping no draft empties the slot.
    void keep(int slot, const std::optional<Draft> &draft);
    /// Cancels the write for a slot that a save has already emptied.
    void forget(int slot) { m_unwritten.erase(slot); }
    void flush(Patience patience);

private:
    Session &m_session;
    const Game &m_game;
    std::map<int, std::optional<Draft>> m_unwritten;
    QTimer m_delay;
    bool m_faultShown = false;
};

} // namespace remi
