#include "app/viewmodels/league/leaguemodel.h"

#include "app/display/gametext.h"
#include "app/exchange/leagueexport.h"
#include "app/service/players.h"
#include "app/viewmodels/players/playermodel.h"
#include "model/base/words.h"
#include "model/players/names.h"

namespace remi {
namespace {

const QString leaguePreference = "league";

} // namespace

LeagueModel::LeagueModel(Session &session)
    : PageModel(Page::League, session), m_filter(new FilterModel(session, this)), m_job(new Job(session, this))
{
    loadLeagues();
    if (const LeagueRules *last = findLeague(m_leagues, session.preference(leaguePreference)))
        m_filter->set(*last);
    connect(m_filter, &FilterModel::changed, this, &LeagueModel::gather);
}

void LeagueModel::refresh()
{
    // A player whom the league holds may have been renamed meanwhile, which is no change to the league.
    const QString shown = name();
    loadLeagues();
    if (const LeagueRules *league = findLeague(m_leagues, shown))
        return m_filter->set(*league);
    gather();
}

void LeagueModel::loadLeagues()
{
    if (const auto leagues = keptLeagues(m_session.store()); m_session.accept(leagues))
        m_leagues = *leagues;
}

void LeagueModel::gather()
{
    present();
    m_job->start([rules = rules()](Store &store, Progress &progress) { return gatherSeason(store, rules, progress); },
                 [this](const Result<Season> &season) {
                     m_season = m_session.accept(season) ? *season : Season();
                     m_nights->assign(nightHeadings(m_season.league));
                     m_players->assign(leagueRows(m_season.league));
                     m_records->assign(recordTiles(m_season.statistics));
                     present();
                 });
}

void LeagueModel::present()
{
    m_texts = leagueTexts(m_season, m_filter->rules());
    emit changed();
}

LeagueRules LeagueModel::rules() const
{
    LeagueRules rules = m_filter->rules();
    if (!contains(m_leagues, rules))
        rules.name.clear();
    return rules;
}

void LeagueModel::show(const QString &name)
{
    const LeagueRules *league = findLeague(m_leagues, name);
    m_session.setPreference(leaguePreference, name);
    m_filter->set(league ? *league : LeagueRules());
}

QString LeagueModel::changedLeague() const
{
    return name().isEmpty() && findLeague(m_leagues, m_filter->rules().name) ? m_filter->rules().name : QString();
}

bool LeagueModel::keep(const QString &name)
{
    // Under any other name it is a new league, beside the one that was chosen.
    const QString &chosen = m_filter->rules().name;
    return keepAs(name, nameKey(name) == nameKey(chosen) ? chosen : QString());
}

bool LeagueModel::keepAs(const QString &name, const QString &inPlaceOf)
{
    LeagueRules wanted = m_filter->rules();
    wanted.name = name;
    const LeagueRules *former = findLeague(m_leagues, inPlaceOf);
    const LeagueRules replaced = former ? *former : LeagueRules();
    const auto kept = keepLeague(m_session.store(), wanted, inPlaceOf);
    if (!m_session.accept(kept))
        return false;
    loadLeagues();
    show(kept->name);
    if (replaced.name.isEmpty() || replaced == *kept)
        m_session.dismissNotice();
    else
        m_session.showNotice(Tr::tr("%1 is changed.").arg(kept->name), Tr::tr("Undo"),
                             [this, replaced, name = kept->name] { bringBack(replaced, name); });
    return true;
}

void LeagueModel::remove()
{
    const auto removed = removeLeague(m_session.store(), name());
    if (!m_session.accept(removed))
        return;
    loadLeagues();
    show({});
    m_session.showNotice(Tr::tr("%1 is removed. Its games stay.").arg(removed->name), Tr::tr("Undo"),
                         [this, league = *removed] { bringBack(league, {}); });
}

void LeagueModel::bringBack(const LeagueRules &league, const QString &inPlaceOf)
{
    if (!m_session.accept(keepLeague(m_session.store(), league, inPlaceOf)))
        return;
    loadLeagues();
    show(league.name);
}

void LeagueModel::openPlayer(const QString &name)
{
    const auto player = playerNamed(m_session.store(), name);
    if (!m_session.accept(player))
        return;
    const LeaguePlayer *ranked =
        findBy(m_season.league.players, player->id, [](const LeaguePlayer &one) { return one.player.id; });
    if (!ranked)
        return navigator()->push(new PlayerModel(m_session, *player));
    const LeagueRules league = rules();
    const QString place = league.name.isEmpty()
                              ? Tr::tr("%1 in the league", "a place").arg(ordinalText(ranked->rank))
                              : Tr::tr("%1 in %2", "a place, a league").arg(ordinalText(ranked->rank), league.name);
    navigator()->push(new PlayerModel(m_session, *player, league, dotted({place, periodText(league.from, league.to)})));
}

void LeagueModel::share(const QString &format)
{
    // A table is small, and a browser shares only while the tap that asked for it is fresh.
    Progress progress;
    const auto bytes = exportLeague(m_season, format, progress).result();
    if (!m_session.accept(bytes))
        return;
    const File file{"remi-league-" + m_session.store().now().date().toString(Qt::ISODate) + '.' + format, *bytes};
    if (format == "png" || format == "txt")
        m_session.share(file);
    else
        m_session.saveFile(file);
}

void LeagueModel::setBest(int best)
{
    LeagueRules changed = m_filter->rules();
    changed.best.reset();
    if (best > 0)
        changed.best = std::min(best, maxBestOf);
    m_filter->set(changed);
}

} // namespace remi
