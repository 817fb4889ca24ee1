#include "app/viewmodels/history/papergamemodel.h"

#include "app/display/rulestext.h"
#include "app/service/gamelists.h"
#include "app/viewmodels/play/typednumbers.h"
#include "model/base/words.h"

namespace remi {

PaperGameModel::PaperGameModel(Session &session)
    : PageModel(Page::PaperGame, session), m_roster(new RosterModel(session, {}, this)),
      m_date(dateText(session.store().now().date()))
{
    m_ruleSets = session.ruleSets();
    // Old sheets are most likely of the game that the table plays now.
    if (const auto latest = listGames(session.store(), {.limit = 1}); session.accept(latest) && !latest->empty()) {
        if (const RuleSet *rules = findBy(m_ruleSets, latest->front().game.rules.id, &RuleSet::id))
            m_ruleSet = indexOf(m_ruleSets, *rules);
    }
    m_roster->setLimit(maxTableSize, true);
    connect(m_roster, &RosterModel::overflowed, this,
            [this] { m_session.showNotice(Tr::tr("A game takes %n player(s) at most.", nullptr, maxTableSize)); });
    m_roster->takeUpNames();
}

void PaperGameModel::back()
{
    m_roster->setNamesAside();
    PageModel::back();
}

QStringList PaperGameModel::ruleSets() const
{
    return displayNames(m_ruleSets);
}

Result<GameSetup> PaperGameModel::typedSetup() const
{
    GameSetup setup{m_ruleSets.at(m_ruleSet), m_roster->chosen(), {.title = m_title}};
    for (const QString &name : std::as_const(setup.players)) {
        const auto total = parseTotal(name, m_totals.value(name));
        REMI_TRY(total);
        setup.settings.paperTotals.push_back(*total);
    }
    return setup;
}

void PaperGameModel::save()
{
    const auto date = typedDay(m_date);
    if (!m_session.accept(typedSetup()) || !m_session.accept(date))
        return;
    if (*date <= m_session.store().now().date())
        return record(*date);
    m_session.askAboutFuture(*date, this, [this, day = *date] { record(day); });
}

void PaperGameModel::record(QDate date)
{
    auto view =
        typedSetup().and_then([&](const GameSetup &setup) { return startGame(m_session.store(), setup, date); });
    if (m_session.accept(view))
        navigator()->replaceWithGame(std::move(*view));
}

} // namespace remi
