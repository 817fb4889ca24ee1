#include "app/viewmodels/entry/draftkeeper.h"

namespace remi {
namespace {

constexpr int writeDelayMs = 250;

} // namespace

DraftKeeper::DraftKeeper(Session &session, const Game &game) : m_session(session), m_game(game)
{
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, [this] {
        flush(Patience::GiveUpAtOnce);
        m_session.makeWritesDurable();
    });
    // After a restore, this game's id may stand for another game.
    connect(&session, &Session::opened, this, [this] { m_unwritten.clear(); });
}

std::optional<Draft> DraftKeeper::kept(int slot)
{
    if (const auto found = m_unwritten.find(slot); found != m_unwritten.end())
        return found->second;
    const auto stored = keptDraft(m_session.store(), m_game, slot);
    return m_session.accept(stored) ? *stored : std::nullopt;
}

void DraftKeeper::keep(int slot, const std::optional<Draft> &draft)
{
    m_unwritten[slot] = draft;
    // A browser gives a page no time to store anything once it is being closed, and its writes do not hold up a key.
    if (!m_delay.isActive())
        m_delay.start(m_session.platform().storage() == Storage::Files ? writeDelayMs : 0);
}

void DraftKeeper::flush(Patience patience)
{
    while (!m_unwritten.empty()) {
        const auto first = m_unwritten.begin();
        const auto written = keepDraft(m_session.store(), m_game.id, first->first, first->second, patience);
        if (!written) {
            // A lock will pass, so the write is tried again. Any other fault is shown once, and not at every key.
            if (written.error().code == ErrorCode::DatabaseLocked)
                m_delay.start(writeDelayMs);
            else if (!std::exchange(m_faultShown, true))
                m_session.showError(written.error());
            return;
        }
        m_faultShown = false;
        m_unwritten.erase(first);
    }
}

} // namespace remi
