#include "app/viewmodels/players/playermodel.h"

#include "app/display/gametext.h"
#include "app/service/players.h"
#include "app/viewmodels/history/historymodel.h"
#include "model/base/words.h"

namespace remi {

PlayerModel::PlayerModel(Session &session, Player player, LeagueRules league, QString standing)
    : PageModel(Page::Player, session), m_player(std::move(player)), m_league(std::move(league)),
      m_standing(std::move(standing)), m_job(new Job(session, this))
{
}

void PlayerModel::refresh()
{
    const PlayerId id = m_player.id;
    const auto everyone = roster(m_session.store());
    if (!m_session.accept(everyone))
        return;
    for (const RosterEntry &entry : *everyone) {
        if (entry.player.id == id) {
            m_player = entry.player;
            m_archived = entry.archived;
        }
    }
    m_merged = playersMergedInto(m_session.store(), id).value_or(QStringList());
    emit changed();
    m_job->start(
        [id, league = m_league](Store &store, Progress &progress) { return gatherRecord(store, id, league, progress); },
        [this](const Result<PlayerRecord> &record) {
            m_record = m_session.accept(record) ? *record : PlayerRecord();
            m_kind = m_kind < countOf(m_record.kinds) ? m_kind : 0;
            m_rivals->assign(m_record.rivals);
            m_games->assign(m_record.games);
            emit changed();
        });
}

PlayerRecord::Kind PlayerModel::kindOnShow() const
{
    return m_kind < countOf(m_record.kinds) ? m_record.kinds[m_kind] : PlayerRecord::Kind();
}

QStringList PlayerModel::kindNames() const
{
    return mapped<QStringList>(m_record.kinds, &PlayerRecord::Kind::name);
}

QString PlayerModel::subtitle() const
{
    return dotted({m_standing, m_archived ? Tr::tr("Archived") : QString()});
}

bool PlayerModel::become(const Result<Player> &player)
{
    if (!m_session.accept(player))
        return false;
    if (player->id != m_player.id)
        m_standing.clear();
    m_player = *player;
    m_session.dismissNotice();
    refresh();
    return true;
}

bool PlayerModel::rename(const QString &newName)
{
    return become(renamePlayer(m_session.store(), m_player.name, newName));
}

void PlayerModel::loadNamesakes()
{
    const auto names = playerNames(m_session.store(), m_player.id);
    m_namesakes = m_session.accept(names) ? *names : QStringList();
    emit namesakesChanged();
}

bool PlayerModel::mergeInto(const QString &other)
{
    const QString name = m_player.name;
    if (!become(mergePlayers(m_session.store(), name, other)))
        return false;
    m_session.showNotice(Tr::tr("%1 is merged into %2.").arg(name, m_player.name), Tr::tr("Undo"),
                         [this, name] { unmerge(name); });
    return true;
}

void PlayerModel::unmerge(const QString &name)
{
    if (become(unmergePlayer(m_session.store(), name)))
        m_session.showNotice(Tr::tr("%1 has their own games and payments again.").arg(name));
}

void PlayerModel::toggleArchived()
{
    become(archivePlayer(m_session.store(), m_player.name, !m_archived));
}

void PlayerModel::openHistory()
{
    navigator()->push(new HistoryModel(m_session, m_league, m_player));
}

} // namespace remi
