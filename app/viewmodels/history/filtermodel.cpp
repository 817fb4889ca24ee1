#include "app/viewmodels/history/filtermodel.h"

#include "app/display/gametext.h"
#include "app/exchange/cells.h"
#include "model/game/kind.h"

namespace remi {
namespace {

// Only the most frequent players are offered as choices. The search finds the others.
constexpr int playersOffered = 12;

QDate typedDate(const QString &typed, int month, int day)
{
    const QString text = typed.trimmed();
    const QString format = QLocale().dateFormat(QLocale::ShortFormat);
    if (text.size() == 4)
        return {text.toInt(), month, day};
    return dateIn(text, format.startsWith('M') ? DateOrder::MonthFirst : DateOrder::DayFirst);
}

} // namespace

void FilterModel::loadChoices()
{
    if (!m_kinds.isEmpty())
        return;
    const auto ruleSets = allRules(m_session.store());
    const auto players = knownPlayers(m_session.store());
    if (!m_session.accept(ruleSets) || !m_session.accept(players))
        return;
    m_kinds = QStringList{QString()};
    m_kindNames = QStringList{Tr::tr("All games")};
    for (const RuleSet &rules : *ruleSets) {
        m_kinds << kindOf(rules);
        m_kindNames << displayName(rules);
    }
    m_kinds << tournamentKind;
    m_kindNames << Tr::tr("Tournaments");

    m_players = *players;
    m_players.resize(std::min(countOf(m_players), playersOffered));
    m_playerNames = QStringList{Tr::tr("Anyone")};
    for (const Player &player : m_players)
        m_playerNames << player.name;
    emit choicesChanged();
}

GameFilter FilterModel::filter() const
{
    return {.player = m_player > 0 ? std::optional(m_players.at(m_player - 1).id) : std::nullopt,
            .kind = m_kinds.value(m_kind),
            .from = typedDate(m_from, 1, 1),
            .to = typedDate(m_to, 12, 31),
            .search = m_search};
}

QString FilterModel::summary() const
{
    const GameFilter chosen = filter();
    const auto day = [](const QString &form, QDate date) {
        return date.isValid() ? form.arg(dateText(date)) : QString();
    };
    return dotted({m_kindNames.value(m_kind, Tr::tr("All games")),
                   m_player > 0 ? m_playerNames.value(m_player) : QString(), day(Tr::tr("from %1"), chosen.from),
                   day(Tr::tr("until %1"), chosen.to)});
}

} // namespace remi
