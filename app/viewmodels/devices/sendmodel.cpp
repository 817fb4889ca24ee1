#include "app/viewmodels/devices/sendmodel.h"

#include "app/display/gametext.h"
#include "app/display/resulttext.h"
#include "app/exchange/exporting.h"
#include "app/exchange/link.h"
#include "app/exchange/resultpicture.h"
#include "app/service/games.h"

namespace remi {
namespace {

const QString sentGamePreference = "sent-game";

QString sentMarkOf(const GameView &view)
{
    return view.game.uuid + ' ' + QString::number(view.log.revision);
}

} // namespace

void SendModel::open()
{
    const auto view = viewGame(m_session.store(), m_game);
    m_view = m_session.accept(view) ? std::optional(*view) : std::nullopt;
    m_link = linkToGame(m_session.store(), m_game, m_session.platform().appAddress()).value_or(QString());
    m_texts = {.code = m_link.size() <= maxCodeLength ? m_link : QString(), .hasLink = !m_link.isEmpty()};
    if (m_view) {
        const QString players = Tr::tr("%n player(s)", nullptr, countOf(view->game.seats));
        const int rounds = view->state.roundsCounted;
        m_texts.detail = rounds > 0 ? listed({roundsText(rounds), players}) : players;
        m_texts.tournament = view->game.mode() != Mode::OneTable;
        m_texts.finished = view->state.finished();
    }
    emit changed();
}

bool SendModel::wasSent(const Session &session, const GameView &view)
{
    return session.preference(sentGamePreference) == sentMarkOf(view);
}

void SendModel::markSent()
{
    if (m_view && !m_view->state.finished())
        m_session.setPreference(sentGamePreference, sentMarkOf(*m_view));
}

void SendModel::sendLink()
{
    if (!m_view)
        return;
    markSent();
    if (m_link.isEmpty())
        save("json");
    else
        m_session.share({fileNameFor(m_view->game, "-link.txt"), m_link.toUtf8()});
}

void SendModel::sendPicture()
{
    if (!m_view)
        return;
    if (const auto bytes = resultPicture(*m_view); m_session.accept(bytes))
        m_session.share({fileNameFor(m_view->game, ".png"), *bytes});
}

void SendModel::sendText()
{
    if (m_view)
        m_session.share({fileNameFor(m_view->game, ".txt"), resultText(*m_view).toUtf8()});
}

void SendModel::save(const QString &what)
{
    if (!m_view)
        return;
    Store &store = m_session.store();
    Progress progress;
    const auto made = what == "seats"    ? exportSeating(store, m_game, progress).result()
                      : what == "places" ? exportStandings(store, m_game, "csv", progress).result()
                                         : exportGames(store, m_game, what, progress).result();
    const QString ending = what == "seats" ? "-seats.pdf" : what == "places" ? "-standings.csv" : '.' + what;
    if (m_session.accept(made))
        m_session.saveFile({fileNameFor(m_view->game, ending), made->bytes});
}

} // namespace remi
