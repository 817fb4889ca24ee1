#include "app/viewmodels/tournament/tournamentmodel.h"

#include "app/display/gametext.h"
#include "app/display/tournamentrows.h"
#include "model/base/words.h"
#include "model/sharing/sent.h"

namespace remi {

TournamentModel::TournamentModel(Session &session, GameView view)
    : ScoringModel(Page::Tournament, session, std::move(view))
{
    connect(m_entry, &EntryModel::changed, this, &TournamentModel::tableChanged);
    // The next round has a table of the same number, which nobody has asked for yet.
    connect(m_entry, &EntryModel::saved, this, [this] { m_entry->turnTo(0); });
    connect(this, &TournamentModel::fieldInViewChanged, this, &TournamentModel::presentField);
    // These two are queued, so that a save has run its course first.
    connect(m_entry, &EntryModel::sentChanged, this, &TournamentModel::offerSentTable, Qt::QueuedConnection);
    connect(m_entry, &EntryModel::saved, this, &TournamentModel::offerSentTable, Qt::QueuedConnection);
    connect(m_entry, &EntryModel::sentChanged, this, &TournamentModel::presentTables);
    TournamentModel::present();
    const auto halfTyped = tableBeingTyped(session.store(), m_view.game);
    m_entry->turnTo(session.accept(halfTyped) ? halfTyped->value_or(0) : 0);
}

void TournamentModel::present()
{
    const auto &next = m_view.state.next;
    m_news.clear();
    if (next && next->number > 1 && std::ranges::none_of(m_view.game.rounds.back().tables, &Table::reported)) {
        const QString seated =
            Tr::tr("Round %1 is seated, at PCR %2").arg(numberText(next->number), numberText(next->pcr.value_or(0)));
        // More than this cannot be read out. The tables, the standings and the wall have it all.
        constexpr int mostSentences = 16;
        const QStringList news = seatingNews(m_view);
        QStringList sentences = QStringList(seated) + news.mid(0, mostSentences);
        if (news.size() > mostSentences)
            sentences << Tr::tr("See the tables and the standings for %n more", nullptr, countOf(news) - mostSentences);
        m_news = sentences.join(". ") + '.';
    }
    presentTables();
    presentField();
    m_end->refresh();
    emit changed();
}

void TournamentModel::presentTables()
{
    m_tables->assign(tableRows(m_view, shownRound(), m_entry->sent()));
}

void TournamentModel::presentField()
{
    if (m_fieldInView)
        m_field->assign(fieldRows(m_view));
}

/// A table whose phones have all sent needs one tap, so it opens by itself unless the director is busy.
void TournamentModel::offerSentTable()
{
    if (m_entry->sent().empty() || m_entry->isOpen() || chosenTable() > 0 || shownRound() != lastRound() || finished())
        return;
    for (const OpenTable &table : m_view.state.next->tables) {
        const std::pair place(lastRound(), table.number);
        if (!table.reported && !m_offered.contains(place) && yetToSend(table, m_entry->sent()).empty()) {
            m_offered << place;
            return choose(table.number);
        }
    }
}

void TournamentModel::showRound(int number)
{
    m_shownRound = number < lastRound() ? std::optional(std::max(1, number)) : std::nullopt;
    present();
}

void TournamentModel::choose(int table)
{
    m_entry->press(EntryKey::Close);
    m_payments->hide();
    m_entry->turnTo(table);
}

void TournamentModel::openTable(int number)
{
    const std::vector<Table> &tables = m_view.game.rounds[shownRound() - 1].tables;
    const Table *table = findBy(tables, number, &Table::number);
    const bool current = m_view.state.next && m_view.state.next->number == shownRound();
    if (!table)
        return;
    const int index = static_cast<int>(table - tables.data());
    if (current && !m_view.state.next->tables[index].reported) {
        choose(number);
        if (!m_entry->asksWhoWentOut())
            m_entry->press(EntryKey::Open);
        return;
    }
    choose(0);
    m_payments->showRound(shownRound(), index);
}

void TournamentModel::back()
{
    if (!m_entry->isOpen() && (chosenTable() > 0 || m_payments->shown()))
        choose(0);
    else
        ScoringModel::back();
}

QString TournamentModel::subtitle() const
{
    return finished() ? gameText(m_view.game) : statusText(m_view.game, m_view.state);
}

QString TournamentModel::roundSummary() const
{
    const QString pcr = pcrText(m_view.game.rounds[shownRound() - 1].pcr.value_or(0));
    return dotted({pcr, shownRound() == lastRound() ? progressText(m_view.state) : QString()});
}

int TournamentModel::chosenTable() const
{
    return m_entry->openTable() ? m_entry->openTable()->number : 0;
}

QString TournamentModel::tableText() const
{
    if (m_entry->isOpen() && m_entry->isCorrecting())
        return correctionTitle(m_entry->round());
    const OpenTable *table = m_entry->openTable();
    return table ? dotted({tableTitle(m_view.game, m_view.state.next->number, table->number),
                           dealText(m_view.game, m_view.state.next->number, *table)})
                 : QString();
}

} // namespace remi
