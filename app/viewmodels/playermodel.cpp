#include "app/viewmodels/playermodel.h"

#include "app/service/players.h"

#include <ranges>

namespace remi {
namespace {

constexpr int rivalsShown = 10;

QVariantMap figure(const QString &label, const QString &value)
{
    return {{"label", label}, {"value", value}};
}

struct Bar {
    QString label;
    double length = 0;
    QString value;
};

/// Without `full`, the longest bar fills the chart.
QVariantMap card(const QString &title, const Rows &figures, const QString &chartTitle = {},
                 const std::vector<Bar> &bars = {}, double full = 0)
{
    for (const Bar &bar : bars)
        full = std::max(full, bar.length);
    Rows rows;
    for (const Bar &bar : bars)
        rows << QVariantMap{
            {"label", bar.label}, {"share", full > 0 ? std::max(0.0, bar.length) / full : 0}, {"value", bar.value}};
    return {{"title", title}, {"figures", nested(figures)}, {"chartTitle", chartTitle}, {"bars", nested(rows)}};
}

QVariantMap recordCard(const Record &record)
{
    Rows figures{figure(Tr::tr("Games"), numberText(record.games)),
                 figure(Tr::tr("Wins", "games won"), numberText(record.wins))};
    if (record.bestTotal)
        figures << figure(Tr::tr("Average"), numberText(qRound(*record.total.value())))
                << figure(Tr::tr("Best"), numberText(*record.bestTotal));
    if (record.hands > 0)
        figures << figure(Tr::tr("Goes out"),
                          Tr::tr("%1%", "a percentage").arg(qRound(100.0 * record.wentOut / record.hands)));
    std::vector<Bar> bars;
    for (const auto &[round, contract] : record.contracts)
        bars.push_back({contract.first, *contract.second.value(), numberText(qRound(*contract.second.value()))});
    if (!bars.empty())
        return card(record.rulesName, figures, Tr::tr("Average for each contract"), bars);
    for (const int total : record.recentTotals | std::views::reverse | std::views::take(8))
        bars.push_back({bars.empty() ? Tr::tr("Latest") : QString(), static_cast<double>(total), numberText(total)});
    return card(record.rulesName, figures, Tr::tr("Recent totals"), bars);
}

QVariantMap rivalsCard(const PlayerStatistics &player)
{
    std::vector<std::pair<QString, Rivalry>> rivals(player.rivals.begin(), player.rivals.end());
    const auto games = [](const auto &rival) { return rival.second.ahead + rival.second.behind + rival.second.level; };
    std::ranges::stable_sort(rivals, std::greater{}, games);
    std::vector<Bar> bars;
    for (const auto &rival : rivals | std::views::take(rivalsShown))
        bars.push_back({rival.first, (rival.second.ahead + rival.second.level / 2.0) / games(rival),
                        numberText(rival.second.ahead) + "–" + numberText(rival.second.behind)});
    return card(Tr::tr("Head to head"), {}, Tr::tr("Games finished ahead, and behind"), bars, 1);
}

Rows cardsOf(const PlayerStatistics &player)
{
    if (player.games == 0)
        return {};
    Rows overall{figure(Tr::tr("Games"), numberText(player.games)),
                 figure(Tr::tr("Wins", "games won"), numberText(player.wins)),
                 figure(Tr::tr("Streak"), numberText(player.streak)),
                 figure(Tr::tr("Best streak"), numberText(player.bestStreak))};
    if (player.chipsWon + player.chipsLost > 0)
        overall << figure(Tr::tr("Chips won"), numberText(player.chipsWon))
                << figure(Tr::tr("Chips lost"), numberText(player.chipsLost));
    Rows cards{card(Tr::tr("All games"), overall)};
    for (const auto &[key, record] : player.records)
        cards << recordCard(record);
    if (!player.rivals.empty())
        cards << rivalsCard(player);
    return cards;
}

} // namespace

PlayerModel::PlayerModel(Session &session, Player player)
    : PageModel("Player", session), m_player(std::move(player)), m_job(new Job(session, this))
{
}

void PlayerModel::refresh()
{
    const PlayerId id = m_player.id;
    for (const RosterEntry &entry : roster(m_session.store()).value_or(std::vector<RosterEntry>())) {
        if (entry.player.id == id)
            m_archived = entry.archived;
    }
    emit changed();
    m_job->start(
        [id](Store &store, Progress &progress) {
            return gatherStatistics(store, {.player = id}, progress).map([id](Statistics all) {
                return cardsOf(all[id]);
            });
        },
        [this](const Result<Rows> &cards) { m_cards->assign(m_session.accept(cards) ? *cards : Rows()); });
}

bool PlayerModel::become(const Result<Player> &player)
{
    if (!m_session.accept(player))
        return false;
    m_player = *player;
    m_session.dismissNotice();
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
