#include "app/viewmodels/tournament/tournamentmodel.h"

#include "app/display/gametext.h"
#include "app/display/tournamentrows.h"
#include "app/viewmodels/tournament/newtournamentmodel.h"
#include "model/base/words.h"
#include "model/sharing/sent.h"
#include "model/tournament/forecast.h"

namespace remi {

TournamentModel::TournamentModel(Session &session, GameView view)
    : ScoringModel(Page::Tournament, session, std::move(view))
{
    connect(this, &TournamentModel::changed, this, &TournamentModel::breakChanged);
    connect(m_clock, &ClockModel::started, this, &TournamentModel::breakChanged);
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
    m_texts = nightTexts(m_view, shownStage());
    if (const std::pair grounds(m_view.game.settings, countOf(m_view.game.seats));
        !hasSittings() && std::exchange(m_forecastFor, grounds) != grounds)
        m_forecastRounds = forecastOf(grounds.first, grounds.second).rounds;
    presentTables();
    presentField();
    m_clock->follow(m_view);
    m_figures->assign(finished() ? resultFigures(m_view) : figureRows(m_view));
    m_podium->assign(podiumSteps(m_view));
    m_cash->refresh();
    if (isInBreak())
        m_leaders->assign((m_fieldInView ? m_field->rows() : fieldRows(m_view)).mid(0, 3));
    emit changed();
}

void TournamentModel::presentTables()
{
    const QList<TableRow> rows = tableRows(m_view, shownStage(), m_entry->sent());
    m_mostSeats = countOf(std::ranges::max(rows, {}, [](const TableRow &row) { return row.seats.size(); }).seats);
    m_tables->assign(rows);
}

void TournamentModel::presentField()
{
    if (m_fieldInView)
        m_field->assign(fieldRows(m_view));
}

/// A table whose phones have all sent needs one tap, so it opens by itself unless the director is busy.
void TournamentModel::offerSentTable()
{
    if (m_entry->sent().empty() || m_entry->isOpen() || chosenTable() > 0 || shownStage() != latestStage() ||
        finished())
        return;
    for (const OpenTable &table : m_view.state.next->tables) {
        const std::pair place(table.round, table.number);
        if (!table.reported && !m_offered.contains(place) && yetToSend(table, m_entry->sent()).empty()) {
            m_offered << place;
            return choose(table.number);
        }
    }
}

void TournamentModel::showStage(int number)
{
    m_shownStage = number < latestStage() ? std::optional(std::max(1, number)) : std::nullopt;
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
    const std::vector<Table> &tables = m_view.game.rounds[m_view.game.settings.firstRoundOf(shownStage()) - 1].tables;
    const Table *table = findBy(tables, number, &Table::number);
    const bool current = m_view.state.next && latestStage() == shownStage();
    if (!table)
        return;
    m_session.withdrawOffer();
    const int index = static_cast<int>(table - tables.data());
    if (current && !m_view.state.next->tables[index].reported) {
        choose(number);
        if (!m_entry->asksWhoWentOut())
            m_entry->press(EntryKey::Open);
        return;
    }
    if (hasSittings())
        return showScores(number);
    choose(0);
    m_payments->showRound(shownStage(), index);
}

void TournamentModel::showScores(int table)
{
    choose(0);
    m_scores->assign(sittingRounds(m_view, shownStage(), table));
    emit scoresShown(dotted({Tr::tr("Table %1").arg(table), m_texts.stageTitle}));
}

bool TournamentModel::hasCashBox() const
{
    const Settings &settings = m_view.game.settings;
    return settings.club.takesMoney() || !settings.prizes.empty() || !settings.club.ticked.empty();
}

bool TournamentModel::isInBreak() const
{
    return shownStage() == latestStage() && remi::isInBreak(m_view.game, m_view.state, m_clock->clock());
}

void TournamentModel::setUpNextTime()
{
    auto *next = new NewTournamentModel(m_session);
    next->use(m_view.game);
    navigator()->replace(next);
}

void TournamentModel::back()
{
    if (!m_entry->isOpen() && (chosenTable() > 0 || m_payments->shown()))
        choose(0);
    else
        ScoringModel::back();
}

int TournamentModel::stagesExpected() const
{
    if (hasSittings())
        return m_view.game.settings.sittings();
    return !finished() && latestStage() <= m_forecastRounds ? m_forecastRounds : 0;
}

int TournamentModel::chosenTable() const
{
    return m_entry->openTable() ? m_entry->openTable()->number : 0;
}

QString TournamentModel::tableName() const
{
    if (m_entry->isOpen() && m_entry->isCorrecting())
        return correctionTitle(m_view.game.settings.roundAtTable(m_entry->round()));
    const OpenTable *table = m_entry->openTable();
    if (!table)
        return {};
    return dotted({tableTitle(m_view.game, table->round, table->number),
                   hasSittings() ? roundName(m_view.game.settings.roundAtTable(table->round)) : QString()});
}

QString TournamentModel::tableDetail() const
{
    const OpenTable *table = m_entry->openTable();
    if (!table || (m_entry->isOpen() && m_entry->isCorrecting()))
        return {};
    const RoundRule *rule = roundRule(m_view.game, table->round);
    return dotted({rule ? contractName(*rule) : QString(), dealText(m_view.game, table->round, *table)});
}

} // namespace remi
