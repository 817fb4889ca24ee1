#include "app/viewmodels/entry/entrymodel.h"

#include "app/display/gamerows.h"
#include "app/service/sharing.h"
#include "app/viewmodels/entry/entryrows.h"
#include "app/viewmodels/play/typednumbers.h"
#include "model/base/words.h"
#include "model/sharing/sent.h"

#include <QKeySequence>

namespace remi {
namespace {

constexpr int doubtPauseMs = 900;
const QString scoreOnlyPreference = "score-only";

} // namespace

EntryModel::EntryModel(Session &session, const GameView &view, QObject *parent)
    : QObject(parent), m_session(session), m_view(view), m_keeper(session, view.game)
{
    readSent();
    m_pause.setSingleShot(true);
    m_pause.setInterval(doubtPauseMs);
    connect(&m_pause, &QTimer::timeout, this, &EntryModel::revealDoubts);
    connect(m_tally, &TallyModel::edited, this, [this](const Tally &tally) {
        if (m_open)
            edit(withTally(*m_draft, m_view.game.rules, tally));
    });
}

const OpenTable *EntryModel::openTable() const
{
    const OpenTable *table =
        m_view.state.next ? findBy(m_view.state.next->tables, m_table, &OpenTable::number) : nullptr;
    return table && !table->reported ? table : nullptr;
}

std::optional<Draft> EntryModel::fitted(const std::optional<Draft> &draft) const
{
    if (draft && draft->correcting) {
        const auto stored = correctionDraft(m_view.game, m_view.state, draft->round, draft->rows.front().seat);
        return stored ? std::optional(withPlayers(*draft, seatsOf(*stored))) : std::nullopt;
    }
    if (!draft || !openTable() || draft->round != m_view.state.next->number)
        return std::nullopt;
    return withSent(withPlayers(*draft, openTable()->players), m_sent);
}

void EntryModel::turnTo(int table)
{
    m_table = table;
    auto draft = fitted(m_keeper.kept(correctionSlot));
    if (!draft)
        draft = fitted(m_keeper.kept(table));
    takeUp(draft, true);
}

std::vector<Entry> EntryModel::sentForTable() const
{
    return openTable() ? sentInput(m_view.state, *openTable(), m_sent).entries : std::vector<Entry>();
}

void EntryModel::readSent()
{
    if (std::exchange(m_sent, sentEntries(m_session.store(), m_view).value_or(std::vector<Entry>())) != m_sent)
        emit sentChanged();
}

void EntryModel::followPhones()
{
    const std::vector<Entry> before = sentForTable();
    readSent();
    const std::vector<Entry> now = sentForTable();
    if (now == before || isCorrecting())
        return;
    const bool opens = before.empty() || now.size() == openTable()->players.size();
    if (m_draft || opens)
        takeUp(fitted(m_draft), m_open || opens);
    else
        show();
}

void EntryModel::takeUp(std::optional<Draft> draft, bool open)
{
    begin(std::move(draft), open);
    if (!m_draft && !sentForTable().empty())
        resume();
}

void EntryModel::followGame()
{
    readSent();
    auto draft = fitted(m_draft);
    if (!draft && m_open && hasNumbers(*m_draft)) {
        // The round was saved elsewhere. What was typed stays, as a correction that the user may save.
        m_draft->correcting = true;
        draft = fitted(m_draft);
        m_session.showNotice(
            draft
                ? Tr::tr("Round %1 was saved elsewhere. Saving now replaces it with what you typed.").arg(draft->round)
                : Tr::tr("This game was changed elsewhere, so the round that you were typing is closed."));
    }
    takeUp(draft, m_open);
}

void EntryModel::begin(std::optional<Draft> draft, bool open)
{
    if (draft != m_draft)
        m_earlierDrafts.clear();
    m_draft = std::move(draft);
    m_doubts = currentDoubts();
    const bool wasOpen = std::exchange(m_open, open && m_draft);
    if (m_draft)
        m_keeper.keep(slot(), m_draft);
    show();
    if (wasOpen != m_open)
        emit openChanged();
}

void EntryModel::edit(Draft draft)
{
    if (draft.rows != m_draft->rows)
        m_earlierDrafts.push_back(*m_draft);
    m_draft = std::move(draft);
    const std::vector<Doubt> current = currentDoubts();
    std::erase_if(m_doubts, [&](const Doubt &doubt) { return !contains(current, doubt); });
    m_pause.start();
    m_keeper.keep(slot(), m_draft);
    show();
}

void EntryModel::show()
{
    m_candidates->assign(playerRows(m_view.game, openTable() ? openTable()->players : Seats()));
    m_rows->assign(m_draft ? entryRows(m_view, *m_draft, m_doubts) : QList<EntryRow>());
    m_tally->follow(m_open ? m_draft : std::nullopt);
    emit changed();
}

std::vector<Doubt> EntryModel::currentDoubts() const
{
    if (!m_draft)
        return {};
    const RoundInput input = inputOf(*m_draft);
    return findDoubts(m_view.game, m_draft->round, input.entries, input.goingOut);
}

void EntryModel::revealDoubts()
{
    if (std::exchange(m_doubts, currentDoubts()) != m_doubts)
        show();
}

void EntryModel::resume()
{
    if (!m_draft && openTable()) {
        m_draft = fitted(blankDraft(m_view.game.rules, m_view.state.next->number, openTable()->players, scoreOnly()));
        m_draft = withCursor(*m_draft, firstEmptyField(*m_draft).value_or(m_draft->cursor));
    }
    begin(m_draft, true);
}

void EntryModel::reopen(const Round &round, const Table &table)
{
    m_table = table.number;
    Draft draft = filledDraft(m_view.game.rules, m_view.state.next->number, table.entries);
    for (DraftRow &row : draft.rows)
        row.undone = row.typed;
    if (round.pcr != m_view.state.next->pcr)
        draft.pcr = round.pcr;
    begin(fitted(draft), true);
    m_undoneRows = m_draft ? m_draft->rows : std::vector<DraftRow>();
}

void EntryModel::chooseWentOut(int row)
{
    if (row >= (m_draft ? m_rows->count() : m_candidates->count()))
        return;
    if (!m_open)
        resume();
    if (m_draft)
        edit(withWentOut(*m_draft, row < 0 ? std::nullopt : std::optional(row)));
}

void EntryModel::correct(int round, int seat)
{
    if (const auto draft = correctionDraft(m_view.game, m_view.state, round, seat))
        begin(draft, true);
}

void EntryModel::close()
{
    if (m_draft && !m_draft->correcting && hasNumbers(*m_draft))
        begin(m_draft, false);
    else
        discard();
}

void EntryModel::discard()
{
    if (m_draft)
        m_keeper.keep(slot(), std::nullopt);
    begin(isCorrecting() ? fitted(m_keeper.kept(m_table)) : std::nullopt, false);
}

bool EntryModel::undoKey()
{
    if (isCorrecting() && m_earlierDrafts.empty()) {
        discard();
        return true;
    }
    if (!m_open || m_earlierDrafts.empty())
        return guardsNumbers();
    m_draft = m_earlierDrafts.back();
    m_earlierDrafts.pop_back();
    if (m_earlierDrafts.empty() && !hasNumbers(*m_draft))
        discard();
    else
        edit(*m_draft);
    return true;
}

bool EntryModel::guardsNumbers()
{
    if (!m_draft || !hasNumbers(*m_draft) || m_draft->rows == m_undoneRows)
        return false;
    m_session.showNotice(
        Tr::tr("Round %1 is half typed. First save it, or close it and clear it.").arg(m_draft->round));
    return true;
}

void EntryModel::type(const QString &key)
{
    if (!m_open || key.size() != 1)
        return;
    // Backspace in a counted field takes back one card, and not all of them.
    if (key == "\b" && !m_tally->isEmpty())
        m_tally->removeLast();
    else
        edit(withKey(*m_draft, key.front()));
}

void EntryModel::refuseKey(int key, int modifiers)
{
    const QString name = QKeySequence(key | modifiers).toString(QKeySequence::NativeText);
    m_session.showNotice(Tr::tr("%1 does nothing here.").arg(name));
}

void EntryModel::moveTo(Cursor cursor)
{
    edit(withCursor(*m_draft, cursor));
    revealDoubts();
}

void EntryModel::select(int row, int field)
{
    if (m_open)
        moveTo({row, static_cast<Field>(field)});
}

bool EntryModel::step(int direction)
{
    const auto cursor = m_open ? neighbourField(*m_draft, direction) : std::nullopt;
    if (cursor)
        moveTo(*cursor);
    return cursor.has_value();
}

void EntryModel::toggleSatOut(int row)
{
    if (!m_open)
        return;
    const int index = row < 0 ? m_draft->cursor.row : row;
    edit(withSatOut(*m_draft, index, !m_draft->rows.at(index).satOut));
}

bool EntryModel::setPcr(const QString &typed)
{
    const auto rate = typedNumber(typed, Tr::tr("PCR"));
    if (!m_open || !m_session.accept(rate.and_then(checkPcr)))
        return false;
    Draft draft = *m_draft;
    draft.pcr = *rate;
    edit(draft);
    return true;
}

void EntryModel::addBonus(int row, int bonus)
{
    if (m_open)
        setAdjustment(row, QString::number(m_draft->rows.at(row).adjust + m_view.game.rules.bonuses.at(bonus).points));
}

bool EntryModel::setAdjustment(int row, const QString &typed)
{
    const auto points = typed.trimmed().isEmpty() ? 0 : parseSum(typed, Sign::Any);
    if (!m_open || !m_session.accept(points))
        return false;
    Draft draft = *m_draft;
    draft.rows.at(row).adjust = *points;
    edit(draft);
    return true;
}

QStringList EntryModel::bonuses() const
{
    return bonusTexts(m_view.game.rules);
}

void EntryModel::advance()
{
    if (!m_open)
        return;
    if (nextEmptyField(*m_draft)) {
        edit(atNextEmptyField(*m_draft));
        revealDoubts();
    } else if (currentDoubts() != m_doubts) {
        revealDoubts(); // Nobody saves a doubt without having seen it.
    } else {
        save();
    }
}

void EntryModel::save()
{
    const RoundInput input = inputOf(*m_draft);
    const bool correction = m_draft->correcting;
    auto after = (correction ? correctRound : saveRound)(m_session.store(), asSeen(m_view), input);
    if (!m_session.accept(after))
        return;
    for (const Doubt &doubt : m_doubts)
        after->warnings.removeOne(doubtText(m_view.game, doubt));
    m_keeper.forget(slot());
    m_draft = correction ? m_keeper.kept(m_table) : std::nullopt;
    m_earlierDrafts.clear();
    m_open = false;
    emit saved(*after, input, correction);
    emit openChanged();
}

QList<StandingRow> EntryModel::totals() const
{
    QList<StandingRow> standings;
    for (const EntryRow &row : m_rows->rows())
        standings << row.standing;
    return standings;
}

QString EntryModel::senders() const
{
    Seats seats;
    for (const Entry &entry : sentForTable())
        seats.push_back(entry.seat);
    return seats.empty() ? QString() : Tr::tr("Sent by %1").arg(listed(namesOf(m_view.game, seats)));
}

QString EntryModel::heading() const
{
    return m_draft && asksWhoWentOut() ? wentOutText(m_view.game, *m_draft) : Tr::tr("Scores");
}

QStringList EntryModel::columns() const
{
    if (!asksWhoWentOut())
        return {Tr::tr("Score")};
    return hasMelds() ? QStringList{Tr::tr("Melded"), Tr::tr("Hand")} : QStringList{Tr::tr("Hand")};
}

bool EntryModel::scoreOnly() const
{
    if (m_draft)
        return hasMelds() && std::ranges::all_of(m_draft->rows, &DraftRow::bare);
    return hasMelds() && m_session.preference(scoreOnlyPreference) == "yes";
}

void EntryModel::setScoreOnly(bool on)
{
    if (!isCorrecting())
        m_session.setPreference(scoreOnlyPreference, on ? "yes" : "no");
    if (m_draft)
        edit(withScoreOnly(*m_draft, on));
}

QString EntryModel::roundDoubt() const
{
    return roundDoubtText(m_doubts);
}

int EntryModel::pcr() const
{
    return m_draft && !m_view.game.tournament ? rateOf(m_view.game, *m_draft) : 0;
}

} // namespace remi
