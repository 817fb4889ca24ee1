#include "app/viewmodels/history/filtermodel.h"

#include "app/display/leaguetext.h"
#include "app/exchange/cells.h"
#include "app/service/players.h"
#include "app/viewmodels/play/typednumbers.h"
#include "model/game/kind.h"

namespace remi {
namespace {

/// A year alone stands for the given day in it. An empty text gives an invalid date.
Result<QDate> typedLimit(const QString &typed, int month, int day)
{
    const QString text = typed.trimmed();
    if (const QDate inYear(text.toInt(), month, day); text.isEmpty() || (text.size() == 4 && inYear.isValid()))
        return inYear;
    if (!looksLikeDate(text))
        return fail(ErrorCode::BadSetting, Tr::tr("“%1” is neither a date nor a year.").arg(text));
    return typedDay(text);
}

} // namespace

FilterModel::FilterModel(Session &session, QObject *parent) : QObject(parent), m_session(session)
{
    connect(this, &FilterModel::changed, this, &FilterModel::shownChanged);
    connect(this, &FilterModel::choicesChanged, this, &FilterModel::shownChanged);
}

void FilterModel::loadChoices()
{
    const auto ruleSets = allRules(m_session.store());
    const auto players = playerNames(m_session.store());
    if (!m_session.accept(ruleSets) || !m_session.accept(players))
        return;
    m_kinds = QStringList{QString()};
    m_kindNames = QStringList{Tr::tr("All games")};
    for (const RuleSet &rules : *ruleSets) {
        m_kinds << kindOf(rules);
        m_kindNames << displayName(rules);
    }
    m_kinds << tournamentKind;
    m_kindNames << Tr::tr("Club nights");
    m_playerNames = *players;
    emit choicesChanged();
}

void FilterModel::set(const LeagueRules &rules, const std::optional<Player> &player)
{
    m_rules = rules;
    m_player = player;
    emit changed();
}

GameFilter FilterModel::filter() const
{
    GameFilter filter = gamesOf(m_rules);
    if (m_player)
        filter.player = m_player->id;
    return filter;
}

bool FilterModel::narrows() const
{
    return m_player || !(m_rules.kind + m_rules.search + periodName()).isEmpty();
}

void FilterModel::setKind(int index)
{
    m_rules.kind = m_kinds.value(index);
    emit changed();
}

QString FilterModel::kindName() const
{
    // House rules that have been removed still have their games, and are known only by their id.
    return m_rules.kind.isEmpty() ? QString() : m_kindNames.value(kind(), m_rules.kind);
}

void FilterModel::setPlayer(const QString &name)
{
    if (name.isEmpty())
        return set(m_rules);
    if (const auto player = playerNamed(m_session.store(), name); m_session.accept(player))
        set(m_rules, *player);
}

void FilterModel::setSearch(const QString &search)
{
    m_rules.search = search;
    m_rules.terms.clear();
    emit changed();
}

std::vector<std::pair<QDate, QDate>> FilterModel::periods() const
{
    const QDate today = m_session.store().now().date();
    const QDate month(today.year(), today.month(), 1);
    const QDate year(today.year(), 1, 1);
    return {{},
            {month, month.addMonths(1).addDays(-1)},
            {year, year.addYears(1).addDays(-1)},
            {year.addYears(-1), year.addDays(-1)}};
}

QStringList FilterModel::periodNames() const
{
    QStringList names;
    for (const auto &[from, to] : periods())
        names << (from.isValid() ? periodText(from, to) : Tr::tr("Any time"));
    return names;
}

int FilterModel::period() const
{
    return indexOf(periods(), std::pair(m_rules.from, m_rules.to));
}

void FilterModel::setPeriod(int index)
{
    std::tie(m_rules.from, m_rules.to) = periods().at(index);
    emit changed();
}

QString FilterModel::periodName() const
{
    return periodText(m_rules.from, m_rules.to);
}

bool FilterModel::setDates(const QString &from, const QString &until)
{
    const auto first = typedLimit(from, 1, 1);
    const auto last = typedLimit(until, 12, 31);
    if (!m_session.accept(first) || !m_session.accept(last) || !m_session.accept(checkPeriod(*first, *last)))
        return false;
    m_session.dismissNotice();
    m_rules.from = *first;
    m_rules.to = *last;
    emit changed();
    return true;
}

} // namespace remi
