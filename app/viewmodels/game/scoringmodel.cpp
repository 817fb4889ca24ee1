#include "app/viewmodels/game/scoringmodel.h"

#include "app/display/resulttext.h"
#include "app/display/rulestext.h"
#include "app/exchange/exporting.h"
#include "app/exchange/resultpicture.h"
#include "app/viewmodels/cards/refereemodel.h"
#include "app/viewmodels/files/filesmodel.h"
#include "app/viewmodels/money/settlemodel.h"
#include "app/viewmodels/rules/rulesmodel.h"
#include "model/base/words.h"
#include "model/game/consequences.h"
#include <QPointer>

namespace remi {

ScoringModel::ScoringModel(Page::Kind page, Session &session, GameView view)
    : PageModel(page, session), m_view(std::move(view)), m_entry(new EntryModel(session, m_view, this)),
      m_payments(new PaymentsModel(m_view, this)), m_settings(new SettingsModel(session))
{
    m_settings->setParent(this);
    connect(m_entry, &EntryModel::saved, this, &ScoringModel::showSaved);
    connect(m_entry, &EntryModel::openChanged, this, [this] {
        if (!m_entry->isOpen())
            return;
        m_payments->hide();
        m_session.withdrawOffer();
    });
    connect(this, &ScoringModel::gameChanged, this, &PageModel::screenNeedChanged);
}

bool ScoringModel::adopt(Result<GameView> view, const RoundInput *saved)
{
    if (!m_session.accept(view))
        return false;
    m_view = std::move(*view);
    m_session.showNotice(m_view.warnings.join(' '));
    // The payments come before the entry closes, or the page would lay out what lies under both in between.
    if (saved)
        m_payments->showRound(*saved->number, tableIndexOf(m_view.game.rounds[*saved->number - 1], *saved));
    m_entry->followGame();
    if (!saved)
        m_payments->showCorrections();
    present();
    emit gameChanged();
    emit m_session.gameChanged(m_view);
    return true;
}

void ScoringModel::refresh()
{
    if (m_entry->isSaving())
        return;
    auto changed = viewIfChanged(m_session.store(), m_view);
    if (!m_session.accept(changed))
        return;
    if (!*changed)
        return m_entry->followPhones();
    const int played = countOf(m_view.game.rounds);
    adopt(std::move(**changed));
    if (!m_view.game.tournament && countOf(m_view.game.rounds) > played && !finished() && !m_entry->isOpen())
        m_payments->showRound(countOf(m_view.game.rounds));
}

void ScoringModel::showSaved(const GameView &view, const RoundInput &input, bool correction)
{
    // The end of a game at one table has its own list of the last payments.
    adopt(view, !correction && (!view.state.finished() || view.game.tournament) ? &input : nullptr);
}

void ScoringModel::back()
{
    if (m_entry->isOpen())
        m_entry->press(EntryKey::Close);
    else
        PageModel::back();
}

void ScoringModel::undo()
{
    if (m_entry->handle({EntryKey::Undo}) != Effect::Ignored || !canUndo())
        return;
    auto view = remi::undo(m_session.store(), seen());
    if (!m_session.accept(view))
        return;
    const std::vector<Round> rounds = m_view.game.rounds;
    m_entry->press(EntryKey::Discard);
    adopt(std::move(view));
    m_entry->followUndo(rounds);
}

void ScoringModel::redo()
{
    if (!canRedo() || m_entry->handle({EntryKey::Redo}) != Effect::Ignored)
        return;
    auto view = remi::redo(m_session.store(), seen());
    if (view)
        m_entry->press(EntryKey::Discard);
    adopt(std::move(view));
}

bool ScoringModel::announce(Result<GameView> view, const QString &done)
{
    const int revision = m_view.log.revision;
    if (!adopt(std::move(view)))
        return false;
    if (m_view.log.revision == revision)
        return true;
    QStringList sentences = QStringList(done) + m_view.warnings;
    if (!m_view.corrections.empty()) {
        sentences << Tr::tr("Chips change hands.");
        // The payments need the panel's room. A new round is kept when it closes, but a correction would be lost.
        if (m_entry->isOpen() && !m_entry->isCorrecting())
            m_entry->press(EntryKey::Close);
    }
    m_session.showNotice(sentences.join(' ').trimmed(), Tr::tr("Undo"), [this, alive = QPointer(this)] {
        if (alive)
            adopt(remi::undo(m_session.store(), seen()));
    });
    return true;
}

ThisGameModel *ScoringModel::thisGame()
{
    if (!m_thisGame) {
        m_thisGame = new ThisGameModel(changer(), this);
        connect(this, &ScoringModel::gameChanged, m_thisGame, &ThisGameModel::refresh);
    }
    return m_thisGame;
}

Changer ScoringModel::changer()
{
    return {m_session, m_view, std::bind_front(&ScoringModel::announce, this)};
}

QString ScoringModel::endWarning() const
{
    return endingWarning(m_view.game, m_view.state);
}

void ScoringModel::leave(const QString &name)
{
    announce(leaveGame(m_session.store(), seen(), name), Tr::tr("%1 has left.").arg(name));
}

void ScoringModel::settleUp()
{
    navigator()->push(new SettleModel(m_session, m_view.game.id));
}

void ScoringModel::endEarly()
{
    m_entry->press(EntryKey::Close);
    // The window has named the tables that are cut off before it came to this.
    auto ended = endGame(m_session.store(), seen());
    if (ended)
        ended->warnings.clear();
    adopt(std::move(ended));
}

void ScoringModel::moveToBin()
{
    if (!m_session.accept(setInBin(m_session.store(), seen(), true)))
        return;
    PageModel::back();
    m_session.showNotice(
        Tr::tr("The game is in the bin."), Tr::tr("Undo"),
        [&session = m_session, id = m_view.game.id] { session.accept(setInBin(session.store(), {id}, false)); });
}

void ScoringModel::shareResult(bool asPicture)
{
    const auto bytes = asPicture ? resultPicture(m_view) : resultText(m_view).toUtf8();
    if (m_session.accept(bytes))
        m_session.share({fileNameFor(m_view.game, asPicture ? ".png" : ".txt"), *bytes});
}

void ScoringModel::openRules()
{
    navigator()->push(new RulesModel(m_session, m_view.game.rules, ownEndText(m_view.game)));
}

void ScoringModel::openReferee()
{
    navigator()->push(new RefereeModel(m_session, m_view));
}

void ScoringModel::openExport()
{
    navigator()->push(new FilesModel(m_session, m_view.game.id));
}

} // namespace remi
