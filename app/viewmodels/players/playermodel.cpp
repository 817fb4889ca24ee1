#include "app/viewmodels/players/playermodel.h"

#include "app/service/players.h"

#include <ranges>

namespace remi {
namespace {

constexpr int rivalsShown = 10;

/// Takes bars of any length, and scales them so that `full`, or else the longest, fills the chart.
RecordCard card(const QString &title, const QList<RecordFigure> &figures, const QString &chartTitle = {},
                QList<RecordBar> bars = {}, double full = 0)
{
    for (const RecordBar &bar : std::as_const(bars))
        full = std::max(full, bar.share);
    for (RecordBar &bar : bars)
        bar.share = full > 0 ? std::max(0.0, bar.share) / full : 0;
    return {title, figures, chartTitle, bars};
}

RecordFigure figure(const QString &label, const QString &value)
{
    return {label, value};
}

RecordCard recordCard(const Record &record)
{
    QList<RecordFigure> figures{figure(Tr::tr("Games"), numberText(record.games)),
                                figure(Tr::tr("Wins", "games won"), numberText(record.wins))};
    if (record.bestTotal)
        figures << figure(Tr::tr("Average"), numberText(qRound(*record.total.value())))
                << figure(Tr::tr("Best"), numberText(*record.bestTotal));
    if (record.hands > 0)
        figures << figure(Tr::tr("Goes out"),
                          Tr::tr("%1%", "a percentage").arg(qRound(100.0 * record.wentOut / record.hands)));
    QList<RecordBar> bars;
    for (const auto &[round, contract] : record.contracts)
        bars.push_back({contract.first, *contract.second.value(), numberText(qRound(*contract.second.value()))});
    if (!bars.empty())
        return card(record.rulesName, figures, Tr::tr("Average for each contract"), bars);
    for (const int total : record.recentTotals | std::views::reverse | std::views::take(8))
        bars.push_back({bars.empty() ? Tr::tr("Latest") : QString(), static_cast<double>(total), numberText(total)});
    return card(record.rulesName, figures, Tr::tr("Recent totals"), bars);
}

RecordCard rivalsCard(const PlayerStatistics &player)
{
    std::vector<std::pair<QString, Rivalry>> rivals(player.rivals.begin(), player.rivals.end());
    const auto games = [](const auto &rival) { return rival.second.ahead + rival.second.behind + rival.second.level; };
    std::ranges::stable_sort(rivals, std::greater{}, games);
    QList<RecordBar> bars;
    for (const auto &rival : rivals | std::views::take(rivalsShown))
        bars.push_back({rival.first, (rival.second.ahead + rival.second.level / 2.0) / games(rival),
                        numberText(rival.second.ahead) + "–" + numberText(rival.second.behind)});
    return card(Tr::tr("Head to head"), {}, Tr::tr("Games finished ahead, and behind"), bars, 1);
}

QList<RecordCard> cardsOf(const PlayerStatistics &player)
{
    if (player.games == 0)
        return {};
    QList<RecordFigure> overall{figure(Tr::tr("Games"), numberText(player.games)),
                                figure(Tr::tr("Wins", "games won"), numberText(player.wins)),
                                figure(Tr::tr("Streak"), numberText(player.streak)),
                                figure(Tr::tr("Best streak"), numberText(player.bestStreak))};
    if (player.chipsWon + player.chipsLost > 0)
        overall << figure(Tr::tr("Chips won"), numberText(player.chipsWon))
                << figure(Tr::tr("Chips lost"), numberText(player.chipsLost));
    QList<RecordCard> cards{card(Tr::tr("All games"), overall)};
    for (const auto &[key, record] : player.records)
        cards << recordCard(record);
    if (!player.rivals.empty())
        cards << rivalsCard(player);
    return cards;
}

} // namespace

PlayerModel::PlayerModel(Session &session, Player player)
    : PageModel(Page::Player, session), m_player(std::move(player)), m_job(new Job(session, this))
{
}

void PlayerModel::refresh()
{
    const PlayerId id = m_player.id;
    const auto everyone = roster(m_session.store());
    if (!m_session.accept(everyone))
        return;
    for (const RosterEntry &entry : *everyone) {
        if (entry.player.id == id)
            m_archived = entry.archived;
    }
    emit changed();
    m_job->start(
        [id](Store &store, Progress &progress) -> Task<QList<RecordCard>> {
            const GameFilter theirGames{.player = id};
            Statistics all = co_await gatherStatistics(store, theirGames, progress);
            co_return cardsOf(all[id]);
        },
        [this](const Result<QList<RecordCard>> &cards) {
            m_cards->assign(m_session.accept(cards) ? *cards : QList<RecordCard>());
        });
}

bool PlayerModel::become(const Result<Player> &player)
{
    if (!m_session.accept(player))
        return false;
    m_player = *player;
    m_session.dismissNotice();
    emit changed();
    refresh();
    return true;
}

bool PlayerModel::rename(const QString &newName)
{
    return become(renamePlayer(m_session.store(), name(), newName));
}

bool PlayerModel::mergeInto(const QString &other)
{
    return become(mergePlayers(m_session.store(), name(), other));
}

void PlayerModel::toggleArchived()
{
    become(archivePlayer(m_session.store(), name(), !m_archived));
}

} // namespace remi
