#include "app/viewmodels/devices/caughtupmodel.h"

#include "app/service/importundo.h"
#include "app/service/ledger.h"
#include "app/service/players.h"
#include "app/viewmodels/players/playermodel.h"

namespace remi {

CaughtUpModel::CaughtUpModel(Session &session, ImportReport report, Ledger before)
    : PageModel(Page::CaughtUp, session), m_report(std::move(report)), m_before(std::move(before)),
      m_lack(lackText(m_report)), m_files(new FilesModel(session, this))
{
    m_news->assign(mapped<QList<NewsRow>>(m_report.news, newsRow));
}

void CaughtUpModel::refresh()
{
    constexpr int debtsShown = 12;
    if (const auto ledger = viewLedger(m_session.store()); m_session.accept(ledger))
        m_debts->assign(newDebtRows(m_before, *ledger).mid(0, debtsShown));
}

void CaughtUpModel::open(int line)
{
    const News &news = m_report.news.at(line);
    const auto game = viewGameWithUuid(m_session.store(), news.subject);
    const auto player = playerNamed(m_session.store(), news.subject);
    if (game && !game->game.inBin)
        return navigator()->openGame(static_cast<int>(game->game.id));
    if (player && news.kind == News::Kind::Name)
        return navigator()->push(new PlayerModel(m_session, *player));
    constexpr std::array places{Page::History, Page::Money, Page::History, Page::League, Page::League, Page::RuleSets};
    const Page::Kind place = places.at(static_cast<int>(news.kind));
    if (place == Page::RuleSets)
        navigator()->open(place);
    else
        navigator()->showPlace(place);
}

void CaughtUpModel::undo()
{
    if (m_report.batch)
        takeArrivalBack(m_session, *m_report.batch);
}

void takeArrivalBack(Session &session, qint64 batch)
{
    session.navigator()->showPlace(Page::Home);
    const auto undone = undoImport(session.store(), batch);
    if (!session.accept(undone))
        return;
    emit session.dataChanged();
    const QString done = undone->kept > 0 ? undoneImportText(*undone) : Tr::tr("Taken back. All is as it was.");
    session.showNotice((QStringList(done) + undone->warnings).join(' '));
}

} // namespace remi
