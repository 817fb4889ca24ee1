#pragma once

#include "app/display/pagetexts.h"
#include "app/viewmodels/game/scoringmodel.h"
#include "app/viewmodels/tournament/cashboxmodel.h"
#include "app/viewmodels/tournament/clockmodel.h"
#include "app/viewmodels/tournament/directingmodel.h"
#include "app/viewmodels/tournament/nightrows.h"

namespace remi {

/// This is the page from which the director runs a tournament.
class TournamentModel : public remi::ScoringModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A page makes it")
    Q_PROPERTY(remi::NightTexts texts MEMBER m_texts NOTIFY changed)
    REMI_LIST(TableRow, tables)
    REMI_LIST(FieldRow, field)
    /// Hundreds of standings take a while to make, so they follow the game only while they are in view.
    Q_PROPERTY(bool fieldInView MEMBER m_fieldInView NOTIFY fieldInViewChanged)
    Q_PROPERTY(remi::DirectingModel *directing MEMBER m_directing CONSTANT)
    Q_PROPERTY(remi::ClockModel *clock MEMBER m_clock CONSTANT)
    Q_PROPERTY(remi::CashBoxModel *cash MEMBER m_cash CONSTANT)
    /// Money changes hands, or has been ticked as having done so.
    Q_PROPERTY(bool hasCashBox READ hasCashBox NOTIFY changed)
    /// A sitting is over, and the next, whose tables are on show, waits to be started.
    Q_PROPERTY(bool inBreak READ isInBreak NOTIFY breakChanged)
    /// These are the first few of the standings, for the break.
    REMI_LIST(FieldRow, leaders)
    REMI_LIST(WallFigure, figures)
    REMI_LIST(PodiumStep, podium)
    /// These are the rounds of the table that scoresShown() is about.
    REMI_LIST(SittingRound, scores)
    Q_PROPERTY(bool hasSittings READ hasSittings CONSTANT)
    Q_PROPERTY(int mostSeats MEMBER m_mostSeats NOTIFY changed)
    Q_PROPERTY(bool hasContracts READ hasContracts NOTIFY changed)
    /// This is the number of sittings, or of the rounds that a knock-out is likely to take. It is 0 once a knock-out is
    /// over, or has outlasted its forecast.
    Q_PROPERTY(int stagesExpected READ stagesExpected NOTIFY changed)
    Q_PROPERTY(int stageLength READ stageLength CONSTANT)
    /// These are the stage whose tables are listed, and the latest stage that can be listed.
    Q_PROPERTY(int shownStage READ shownStage WRITE showStage NOTIFY changed)
    Q_PROPERTY(int latestStage READ latestStage NOTIFY changed)
    /// These name the table being entered, as in "Table 2" and "Bo deals 7". They are empty when there is none.
    Q_PROPERTY(QString tableName READ tableName NOTIFY tableChanged)
    Q_PROPERTY(QString tableDetail READ tableDetail NOTIFY tableChanged)
    Q_PROPERTY(int chosenTable READ chosenTable NOTIFY tableChanged)

public:
    TournamentModel(Session &session, GameView view);

    void back() override;

    /// A table that is playing opens for entry; one that has reported shows its payments.
    Q_INVOKABLE void openTable(int number);
    Q_INVOKABLE void showWall() { emit m_session.wallRequested(m_view); }
    /// Lists what a table has played in the sitting, so that a score can be corrected.
    Q_INVOKABLE void showScores(int table);
    Q_INVOKABLE void setUpNextTime();

    [[nodiscard]] int shownStage() const { return std::min(m_shownStage.value_or(latestStage()), latestStage()); }
    void showStage(int number);
    [[nodiscard]] int latestStage() const { return lastStage(m_view.game); }
    [[nodiscard]] int stagesExpected() const;
    [[nodiscard]] int stageLength() const { return m_view.game.settings.stageLength(); }
    [[nodiscard]] bool hasSittings() const { return m_view.game.mode() == Mode::Sittings; }
    [[nodiscard]] bool hasContracts() const { return m_view.game.rules.hasContracts(); }
    [[nodiscard]] bool hasCashBox() const;
    [[nodiscard]] bool isInBreak() const;
    [[nodiscard]] QString tableName() const;
    [[nodiscard]] QString tableDetail() const;
    [[nodiscard]] int chosenTable() const;

signals:
    void changed();
    void breakChanged();
    void tableChanged();
    void fieldInViewChanged();
    void scoresShown(const QString &title);

protected:
    void present() override;

private:
    void choose(int table);
    void presentTables();
    void presentField();
    void offerSentTable();

    DirectingModel *m_directing = new DirectingModel(changer(), this);
    ClockModel *m_clock = new ClockModel(m_session, this);
    CashBoxModel *m_cash = new CashBoxModel(changer(), this);
    int m_mostSeats = 0;
    /// A forecast plays several made-up nights, so it is kept for as long as its settings and its field stay the same.
    std::pair<Settings, int> m_forecastFor;
    int m_forecastRounds = 0;
    /// While this is empty, the page follows the latest stage.
    std::optional<int> m_shownStage;
    /// These are the tables, by round and number, that have already opened by themselves.
    QSet<std::pair<int, int>> m_offered;
    NightTexts m_texts;
    bool m_fieldInView = false;
};

} // namespace remi
