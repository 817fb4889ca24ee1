#include "app/viewmodels/players/playersmodel.h"

#include "app/display/gametext.h"
#include "app/service/players.h"
#include "app/viewmodels/players/playermodel.h"
#include "model/players/names.h"

namespace remi {
namespace {

BoardRow boardRow(const Player &player, int place, const QString &detail, const QString &wins)
{
    return {{.name = player.name, .initial = initialOf(player.name), .colour = player.colour}, place, detail, wins};
}

Task<QList<BoardRow>> boardRows(Store &store, const GameFilter &filter, Progress &progress)
{
    const Statistics statistics = co_await gatherStatistics(store, filter, progress);
    const auto everyone = orThrow(roster(store));
    QList<BoardRow> rows;
    for (const PlayerStatistics *player : leaderboard(statistics, filter.kind)) {
        // An average is given only within one kind of game.
        const auto average = filter.kind.isEmpty() ? std::nullopt : player->records.begin()->second.total.value();
        const QString wins = numberText(player->wins);
        const int place = !rows.isEmpty() && rows.last().wins == wins ? rows.last().place : countOf(rows) + 1;
        rows << boardRow(player->player, place,
                         dotted({Tr::tr("%n game(s)", nullptr, player->games),
                                 average ? Tr::tr("average %1").arg(numberText(qRound(*average))) : QString()}),
                         wins);
    }
    for (const RosterEntry &entry : everyone) {
        if (!statistics.contains(entry.player.id))
            rows << boardRow(entry.player, 0, entry.archived ? Tr::tr("Archived") : Tr::tr("No finished game here"),
                             {});
    }
    co_return rows;
}

} // namespace

PlayersModel::PlayersModel(Session &session)
    : PageModel(Page::Players, session), m_filter(new FilterModel(session, this)), m_job(new Job(session, this))
{
    connect(m_filter, &FilterModel::changed, this, &PlayersModel::refresh);
}

void PlayersModel::refresh()
{
    m_job->start(
        [filter = m_filter->filter()](Store &store, Progress &progress) { return boardRows(store, filter, progress); },
        [this](const Result<QList<BoardRow>> &rows) {
            m_players->assign(m_session.accept(rows) ? *rows : QList<BoardRow>());
        });
}

void PlayersModel::openPlayer(const QString &name)
{
    if (const auto player = playerNamed(m_session.store(), name); m_session.accept(player))
        navigator()->push(new PlayerModel(m_session, *player));
}

} // namespace remi
