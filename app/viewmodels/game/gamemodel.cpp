#include "app/viewmodels/game/gamemodel.h"

#include "app/display/gamerows.h"
#include "app/display/gametext.h"
#include "app/display/rulestext.h"
#include "app/service/gamelists.h"
#include "model/base/words.h"

namespace remi {

GameModel::GameModel(Session &session, GameView view) : ScoringModel(Page::Game, session, std::move(view))
{
    connect(m_entry, &EntryModel::changed, this, &GameModel::titleChanged);
    connect(m_payments, &PaymentsModel::changed, this, &GameModel::titleChanged);
    connect(this, &GameModel::changed, this, &GameModel::titleChanged);
    if (m_view.game.rematchOf) {
        if (const auto wins = winsThatEvening(session.store(), m_view.game.id); session.accept(wins))
            m_earlierWins = *wins;
    }
    GameModel::present();
    m_entry->turnTo(1);
    if (!m_view.state.finished() && !m_entry->isOpen())
        m_payments->showRound(countOf(m_view.game.rounds));
}

void GameModel::present()
{
    const RoundHeading next = roundHeading(m_view);
    m_roundText = next.round;
    m_dealText = next.deal;
    m_contract = next.contract;
    m_news = next.news;
    m_contractCards = next.cards;
    m_evening = eveningText();
    m_sheet->refresh();
    emit m_chart->changed();
    m_end->refresh();
    emit changed();
}

QString GameModel::eveningText() const
{
    if (!m_earlierWins)
        return {};
    QStringList tallies;
    for (const SeatId seat : seatOrder(m_view.game)) {
        const Player &player = m_view.game.seats[seat].player;
        if (const int wins = m_earlierWins->value(player.id) + (contains(m_view.state.winners(), seat) ? 1 : 0))
            tallies << player.name + ' ' + numberText(wins);
    }
    return tallies.isEmpty() ? QString() : Tr::tr("Games won tonight: %1").arg(tallies.join(", "));
}

QString GameModel::formatOrWinning() const
{
    const QString format = formatText(m_view.game);
    return dotted({format.isEmpty() ? winningText(m_view.game.rules) : format,
                   finished() ? dateText(m_view.game.date) : QString()});
}

QString GameModel::title() const
{
    if (m_entry->isOpen())
        return m_entry->isCorrecting() ? correctionTitle(m_entry->round()) : m_roundText;
    if (m_payments->shown() && m_payments->round() > 0 &&
        (finished() || m_payments->round() < countOf(m_view.game.rounds)))
        return roundName(m_payments->round());
    if (m_payments->shown())
        return m_payments->round() > 0 ? Tr::tr("Round %1 saved").arg(m_payments->round()) : Tr::tr("Corrected");
    return finished() && !m_view.game.title().isEmpty() ? m_view.game.title() : stageText(m_view.game, m_view.state);
}

QString GameModel::subtitle() const
{
    if (m_view.state.finished())
        return dotted({displayName(m_view.game.rules), dateText(m_view.game.date)});
    return m_view.game.title().isEmpty() ? briefGameText(m_view.game) : m_view.game.title();
}

QString GameModel::lead() const
{
    return dotted({m_payments->shown() ? m_roundText : QString(),
                   m_contract.isEmpty() || !m_news.isEmpty() ? m_dealText : QString(),
                   m_view.game.rounds.empty() ? m_evening : QString(), m_view.game.settings.note});
}

void GameModel::rematch()
{
    if (auto view = remi::rematch(m_session.store(), m_view.game.id); m_session.accept(view))
        navigator()->replaceWithGame(std::move(*view));
}

void GameModel::openRound(int number)
{
    if (m_view.game.settings.hasChips()) {
        m_entry->press(EntryKey::Close);
        m_payments->showRound(number);
    } else {
        m_entry->correct(number, m_view.game.rounds.at(number - 1).tables.front().entries.front().seat);
    }
}

} // namespace remi
