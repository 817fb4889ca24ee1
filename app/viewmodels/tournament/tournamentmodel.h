#pragma once

#include "app/display/tournamentrows.h"
#include "app/viewmodels/game/endmodel.h"
#include "app/viewmodels/game/scoringmodel.h"

namespace remi {

/// This is the page from which the director runs a tournament.
class TournamentModel : public remi::ScoringModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A page makes it")
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString subtitle READ subtitle NOTIFY changed)
    Q_PROPERTY(remi::ListModel *tables MEMBER m_tables CONSTANT)
    Q_PROPERTY(remi::ListModel *field MEMBER m_field CONSTANT)
    /// Hundreds of standings take a while to make, so they follow the game only while they are in view.
    Q_PROPERTY(bool fieldInView MEMBER m_fieldInView NOTIFY fieldInViewChanged)
    Q_PROPERTY(remi::EndModel *end MEMBER m_end CONSTANT)
    /// These are the round whose tables are listed, and the latest round that can be listed.
    Q_PROPERTY(int shownRound READ shownRound WRITE showRound NOTIFY changed)
    Q_PROPERTY(int lastRound READ lastRound NOTIFY changed)
    Q_PROPERTY(QString roundSummary READ roundSummary NOTIFY changed)
    /// This announces a newly seated round. It is empty once a table has reported.
    Q_PROPERTY(QString news MEMBER m_news NOTIFY changed)
    /// This names the table being entered, as in "Table 2 · Bo deals 7". It is empty when there is none.
    Q_PROPERTY(QString tableText READ tableText NOTIFY tableChanged)
    Q_PROPERTY(int chosenTable READ chosenTable NOTIFY tableChanged)

public:
    TournamentModel(Session &session, GameView view);

    void back() override;

    /// A table that is playing opens for entry; one that has reported shows its payments.
    Q_INVOKABLE void openTable(int number);
    Q_INVOKABLE void showWall() { emit m_session.wallRequested(m_view); }

    [[nodiscard]] QString title() const { return m_view.game.tournament->title; }
    [[nodiscard]] QString subtitle() const;
    [[nodiscard]] int shownRound() const { return std::min(m_shownRound.value_or(lastRound()), lastRound()); }
    void showRound(int number);
    [[nodiscard]] int lastRound() const { return countOf(m_view.game.rounds); }
    [[nodiscard]] QString roundSummary() const;
    [[nodiscard]] QString tableText() const;
    [[nodiscard]] int chosenTable() const;

signals:
    void changed();
    void tableChanged();
    void fieldInViewChanged();

protected:
    void present() override;

private:
    void choose(int table);
    void presentTables();
    void presentField();
    void offerSentTable();

    ListOf<TableRow> *m_tables = new ListOf<TableRow>(this);
    ListOf<FieldRow> *m_field = new ListOf<FieldRow>(this);
    EndModel *m_end = new EndModel(m_view, this);
    /// While this is empty, the page follows the latest round.
    std::optional<int> m_shownRound;
    /// These are the tables, by round and number, that have already opened by themselves.
    QSet<std::pair<int, int>> m_offered;
    QString m_news;
    bool m_fieldInView = false;
};

} // namespace remi
