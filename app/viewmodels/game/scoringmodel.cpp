#include "app/viewmodels/game/scoringmodel.h"

#include "app/viewmodels/cards/refereemodel.h"
#include "app/viewmodels/files/filesmodel.h"
#include "app/viewmodels/money/settlemodel.h"
#include "app/viewmodels/rules/rulesmodel.h"
#include "model/base/words.h"

namespace remi {

ScoringModel::ScoringModel(Page::Kind page, Session &session, GameView view)
    : PageModel(page, session), m_view(std::move(view)), m_entry(new EntryModel(session, m_view, this)),
      m_payments(new PaymentsModel(m_view, this)), m_settings(new SettingsModel(session))
{
    m_settings->setParent(this);
    connect(m_entry, &EntryModel::saved, this, &ScoringModel::showSaved);
    connect(m_entry, &EntryModel::openChanged, this, [this] {
        if (m_entry->isOpen())
            m_payments->hide();
    });
    connect(this, &ScoringModel::gameChanged, this, &PageModel::screenNeedChanged);
}

bool ScoringModel::adopt(Result<GameView> view)
{
    if (!m_session.accept(view))
        return false;
    m_view = std::move(*view);
    m_session.showNotice(m_view.warnings.join(' '));
    m_entry->followGame();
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
    adopt(view);
    // The end of a game at one table has its own list of the last payments.
    if (!correction && (!finished() || view.game.tournament))
        m_payments->showRound(*input.number, tableIndexOf(view.game.rounds[*input.number - 1], input));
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

bool ScoringModel::join(const QString &name, const QString &score)
{
    std::optional<int> start;
    if (!score.trimmed().isEmpty()) {
        const auto typed = parseSum(score, Sign::Any);
        if (!m_session.accept(typed))
            return false;
        start = *typed;
    }
    if (!adopt(joinGame(m_session.store(), seen(), name, start)))
        return false;
    if (m_view.game.tournament)
        m_session.showNotice(
            Tr::tr("%1 is seated in the next round.").arg(m_view.game.nameOf(m_view.game.events.back().seat)));
    return true;
}

void ScoringModel::leave(const QString &name)
{
    if (adopt(leaveGame(m_session.store(), seen(), name)) && m_view.warnings.isEmpty())
        m_session.showNotice(Tr::tr("%1 has left.").arg(name));
}

void ScoringModel::settleUp()
{
    navigator()->push(new SettleModel(m_session, m_view.game.id));
}

void ScoringModel::endEarly()
{
    m_entry->press(EntryKey::Close);
    adopt(endGame(m_session.store(), seen()));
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

void ScoringModel::openRules()
{
    navigator()->push(new RulesModel(m_session, m_view.game.rules));
}

void ScoringModel::openReferee()
{
    navigator()->push(new RefereeModel(m_session, m_view));
}

bool ScoringModel::setNote(const QString &text)
{
    return adopt(remi::setNote(m_session.store(), seen(), text));
}

void ScoringModel::openExport()
{
    navigator()->push(new FilesModel(m_session, m_view.game.id));
}

} // namespace remi
