#include "app/viewmodels/sharing/sharing.h"

#include "app/display/gametext.h"
#include "model/base/words.h"

namespace remi {
namespace {

const QString keyPreference = "share-key";
const QString hourPreference = "share-hour";
// A laptop that is opened the next day, on some other network, must not start serving by itself.
constexpr int longestBreakHours = 8;
constexpr int upkeepMs = 5000;

qint64 hourNow(const Store &store)
{
    return store.now().toSecsSinceEpoch() / 3600;
}

} // namespace

Sharing::Sharing(Session &session) : m_session(session)
{
    connect(&session, &Session::dataChanged, this, &Sharing::refresh);
    // A rematch takes the share over, and the bin ends it.
    connect(session.navigator(), &Navigator::moved, this, &Sharing::refresh);
    connect(&m_upkeep, &QTimer::timeout, this, &Sharing::keepUp);
}

bool Sharing::start(GameId game)
{
    if (this->game() == game)
        return true;
    auto share = shareGame(m_session.store(), game);
    if (!m_session.accept(share))
        return false;
    // On the same port, phones that still have the old address are told that it has ended.
    if (shared() && share->port == 0)
        share->port = shared()->share.port;
    stop();
    return serve(*share);
}

void Sharing::resume()
{
    const QString key = m_session.preference(keyPreference);
    if (key.isEmpty() || !m_session.startPhoneHost)
        return;
    const bool recent =
        hourNow(m_session.store()) - m_session.preference(hourPreference).toLongLong() <= longestBreakHours;
    const auto shared = viewShared(m_session.store(), key);
    // A fault in the storage says nothing about the share, so the share is kept for the next start.
    if (!shared && isStorageFault(shared.error().code))
        return m_session.showError(shared.error());
    if (shared && recent) {
        serve(shared->share);
    } else {
        m_session.accept(endShare(m_session.store(), key));
        m_session.setPreference(keyPreference, {});
    }
}

void Sharing::followRestore()
{
    m_shared.reset();
    refresh();
    m_session.setPreference(keyPreference, isOn() ? m_host->key() : QString());
    m_session.watchClosely(isOn());
}

bool Sharing::serve(const Share &share)
{
    auto host = m_session.startPhoneHost(m_session.store(), share);
    if (!m_session.accept(host))
        return false;
    m_host = std::move(*host);
    m_session.setPreference(keyPreference, share.key);
    m_session.watchClosely(true);
    m_upkeep.start(upkeepMs);
    keepUp();
    refresh();
    return isOn();
}

void Sharing::stop()
{
    if (!m_host)
        return;
    m_session.accept(endShare(m_session.store(), m_host->key()));
    m_host.reset();
    m_session.setPreference(keyPreference, {});
    m_session.watchClosely(false);
    m_upkeep.stop();
    m_shared.reset();
    m_urls.clear();
    emit changed();
}

void Sharing::refresh()
{
    if (!m_host)
        return;
    auto shared = viewShared(m_session.store(), m_host->key(), this->shared());
    if (!shared && shared.error().code == ErrorCode::NotShared)
        return stop();
    if (shared)
        m_shared = std::move(*shared);
    emit changed();
}

void Sharing::whilePaused(const std::function<void()> &work)
{
    const auto share = shared() ? std::optional(shared()->share) : std::nullopt;
    m_upkeep.stop();
    m_host.reset();
    work();
    if (share && !serve(*share))
        emit changed();
}

void Sharing::openPage()
{
    if (game())
        emit m_session.shareRequested(*game());
}

void Sharing::keepUp()
{
    m_session.setPreference(hourPreference, QString::number(hourNow(m_session.store())));
    if (std::exchange(m_urls, m_host->urls()) != m_urls)
        emit changed();
}

std::optional<GameId> Sharing::game() const
{
    return shared() ? std::optional(shared()->share.game) : std::nullopt;
}

QString Sharing::status() const
{
    return shared() ? dotted({Tr::tr("Sharing"), Tr::tr("%n phone(s)", nullptr, countOf(shared()->phones))})
                    : QString();
}

void Sharing::chooseUrl(int index)
{
    m_chosenUrl = index;
    emit changed();
}

} // namespace remi
