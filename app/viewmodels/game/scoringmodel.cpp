#include "app/viewmodels/game/scoringmodel.h"

#include "app/display/pagetexts.h"
#include "app/display/rulestext.h"
#include "app/display/undotext.h"
#include "app/viewmodels/money/moneymodel.h"
#include "app/viewmodels/money/settlemodel.h"
#include "app/viewmodels/rules/rulesmodel.h"
#include "model/base/words.h"
#include <QPointer>

namespace remi {

ScoringModel::ScoringModel(Page::Kind page, Session &session, GameView view)
    : PageModel(page, session), m_view(std::move(view)), m_entry(new EntryModel(session, m_view, this)),
      m_payments(new PaymentsModel(m_view, this)), m_settings(new SettingsModel(session)),
      m_send(new SendModel(session, m_view.game.id, this))
{
    m_settings->setParent(this);
    connect(m_entry, &EntryModel::saved, this, &ScoringModel::showSaved);
    connect(m_entry, &EntryModel::openChanged, this, [this] {
        if (!m_entry->isOpen())
            return;
        m_payments->hide();
        m_session.withdrawOffer();
        m_savedNews.clear();
        emit savedNewsChanged();
    });
    connect(&session, &Session::currencyChanged, this, [this] {
        present();
        emit gameChanged();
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
    if (m_view.game.mode() == Mode::OneTable && countOf(m_view.game.rounds) > played && !finished() &&
        !m_entry->isOpen())
        m_payments->showRound(countOf(m_view.game.rounds));
}

void ScoringModel::showSaved(const GameView &view, const RoundInput &input, bool correction)
{
    // The end of a game at one table has its own list of the last payments.
    adopt(view, !correction && (!view.state.finished() || view.game.mode() != Mode::OneTable) ? &input : nullptr);
    m_savedNews = savedText(m_view, input, correction);
    emit savedNewsChanged();
}

void ScoringModel::back()
{
    if (m_entry->isOpen())
        m_entry->press(EntryKey::Close);
    else
        PageModel::back();
}

bool ScoringModel::undo()
{
    // A half-typed round stands in the way only of taking back the round before it.
    const bool isOfARound = reversesARound(m_session.store(), m_view, Step::Undo).value_or(true);
    if ((m_entry->isOpen() || isOfARound) && m_entry->handle({EntryKey::Undo}) != Effect::Ignored)
        return false;
    return canUndo() && reverse(Step::Undo, isOfARound);
}

void ScoringModel::redo()
{
    const bool isOfARound = reversesARound(m_session.store(), m_view, Step::Redo).value_or(true);
    if (canRedo() && (!isOfARound || m_entry->handle({EntryKey::Redo}) == Effect::Ignored))
        reverse(Step::Redo, isOfARound);
}

bool ScoringModel::reverse(Step step, bool isOfARound)
{
    auto view = (step == Step::Undo ? remi::undo : remi::redo)(m_session.store(), seen());
    if (!m_session.accept(view))
        return false;
    const Game before = m_view.game;
    const bool wasOver = finished();
    if (isOfARound)
        m_entry->press(EntryKey::Discard);
    adopt(std::move(view));
    if (step == Step::Undo && isOfARound)
        m_entry->followUndo(before.rounds);
    if (!m_entry->undoneScores().isEmpty())
        m_payments->hide();
    const QStringList done{(step == Step::Undo ? undoneText : redoneText)(before, m_view),
                           wasOver && !finished() ? Tr::tr("The game goes on.") : QString()};
    m_session.showNotice((done + m_view.warnings).join(' ').simplified(),
                         step == Step::Undo ? Tr::tr("Redo") : QString(), [this, alive = QPointer(this)] {
                             if (alive)
                                 redo();
                         });
    return true;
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
        sentences << Tr::tr("That changes the payments.");
        // The payments need the panel's room. A new round is kept when it closes, but a correction would be lost.
        if (m_entry->isOpen() && !m_entry->isCorrecting())
            m_entry->press(EntryKey::Close);
    }
    m_session.showNotice(sentences.join(' ').trimmed(), Tr::tr("Undo"), [this, alive = QPointer(this)] {
        if (alive)
            reverse(Step::Undo, false);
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

EndPreview ScoringModel::endPreview() const
{
    return remi::endPreview(m_view);
}

void ScoringModel::leave(const QString &name)
{
    announce(leaveGame(m_session.store(), seen(), name), Tr::tr("%1 has left.").arg(name));
}

void ScoringModel::settleUp()
{
    // Chips that have a value are in the ledger, which knows what has been paid.
    if (m_view.game.settings.chipValue)
        navigator()->push(new MoneyModel(m_session, true));
    else
        navigator()->push(new SettleModel(m_session, m_view.game.id));
}

void ScoringModel::endEarly()
{
    m_entry->press(EntryKey::Close);
    // The window has shown what the end does before it came to this.
    auto ended = endGame(m_session.store(), seen());
    if (ended)
        ended->warnings.clear();
    adopt(std::move(ended));
}

void ScoringModel::moveToBin()
{
    const auto binned = setInBin(m_session.store(), seen(), true);
    if (!m_session.accept(binned))
        return;
    PageModel::back();
    m_session.showNotice(
        (QStringList(Tr::tr("The game is deleted. It waits in the bin, under History.")) + binned->warnings).join(' '),
        Tr::tr("Undo"),
        [&session = m_session, id = m_view.game.id] { session.accept(setInBin(session.store(), {id}, false)); });
}

void ScoringModel::openRules()
{
    navigator()->push(new RulesModel(m_session, m_view));
}

} // namespace remi
