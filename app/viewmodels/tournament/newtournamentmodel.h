#pragma once

#include "app/viewmodels/play/rostermodel.h"
#include "app/viewmodels/shell/pagemodel.h"
#include "app/viewmodels/tournament/clubform.h"
#include "app/viewmodels/tournament/nightrows.h"
#include "model/game/setup.h"

#include <QJsonObject>

namespace remi {

struct DrawnTable {
    QML_VALUE_TYPE(drawnTable)
    REMI_ROW(DrawnTable)
    REMI_FIELD(int, number)
    REMI_FIELD(QList<remi::PlayerRow>, players)
    /// This is the dealer's index among the players.
    REMI_FIELD(int, dealer)
};

struct MemberRow {
    QML_VALUE_TYPE(memberRow)
    REMI_ROW(MemberRow)
    REMI_FIELD(QString, name)
    REMI_FIELD(bool, ticked)
    /// Only the first name under each letter has this.
    REMI_FIELD(QString, letter)
};

class NewTournamentModel : public remi::PageModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The home page makes it")
    Q_PROPERTY(remi::RosterModel *roster MEMBER m_roster CONSTANT)
    /// These are the players who match the search, in alphabetical order.
    REMI_LIST(MemberRow, members)
    /// This many more match than are listed.
    Q_PROPERTY(int moreMembers MEMBER m_moreMembers NOTIFY membersChanged)
    Q_PROPERTY(QString search MEMBER m_search NOTIFY searchChanged)
    Q_PROPERTY(remi::ClubForm *form MEMBER m_form CONSTANT)
    /// These are the first of the tables, as they will be seated in the first round.
    REMI_LIST(DrawnTable, tables)
    Q_PROPERTY(int tableCount MEMBER m_tableCount NOTIFY changed)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(QList<QString> rulesNames MEMBER m_rulesNames CONSTANT)
    Q_PROPERTY(int rules MEMBER m_rules WRITE setRules NOTIFY changed)
    Q_PROPERTY(bool hasContracts READ hasContracts NOTIFY changed)
    /// This is the length that the ladder or the sittings are fitted to, in half hours. It is 0 if they are not.
    Q_PROPERTY(int halfHours MEMBER m_halfHours WRITE setHalfHours NOTIFY changed)
    Q_PROPERTY(QString length READ length NOTIFY changed)
    /// These say how the evening will go and what the prizes come to, or else what is wrong with the settings.
    Q_PROPERTY(QString forecast MEMBER m_forecast NOTIFY changed)
    REMI_LIST(WallFigure, prizes)
    /// This says what each player pays, or that they pay nothing.
    Q_PROPERTY(QString buyIn MEMBER m_buyIn NOTIFY changed)
    Q_PROPERTY(QString pool MEMBER m_pool NOTIFY changed)
    Q_PROPERTY(QString poolDetail MEMBER m_poolDetail NOTIFY changed)
    /// This describes the last club night. It is empty if there was none, and once it has been used.
    Q_PROPERTY(QString lastTime MEMBER m_lastTime NOTIFY changed)

public:
    explicit NewTournamentModel(Session &session);

    /// Keeps what has been filled in, so that the page is as it was left when it is next opened.
    void suspend() override;

    Q_INVOKABLE void setEveryonePlays(bool everyone);
    /// Fits the ladder or the sittings, and the clock, to the evening. What the user has typed over stays.
    Q_INVOKABLE void suggest();
    Q_INVOKABLE void useLastTime();
    /// Fills in everything as it was at that club night.
    void use(const Game &earlier);
    Q_INVOKABLE void drawAgain();
    Q_INVOKABLE void start();

    void setRules(int index);
    void setHalfHours(int halfHours);
    [[nodiscard]] QString length() const;
    [[nodiscard]] bool hasContracts() const { return m_ruleSets.at(m_rules).hasContracts(); }

signals:
    void changed();
    void searchChanged();
    void membersChanged();

private:
    static constexpr int usualHalfHours = 6;

    [[nodiscard]] Result<GameSetup> typedSetup() const;
    [[nodiscard]] QJsonObject setUpSoFar() const;
    void takeUp(const QJsonObject &setUp);
    void describe();
    void showMembers();

    RosterModel *m_roster;
    ClubForm *m_form = new ClubForm(this);
    std::vector<RuleSet> m_ruleSets;
    QStringList m_rulesNames;
    int m_rules = 0;
    int m_halfHours = usualHalfHours;
    int m_seed = 0;
    int m_moreMembers = 0;
    int m_tableCount = 0;
    /// These are the settings that the form does not show, such as what a chip is worth.
    Settings m_unshown;
    std::optional<Game> m_lastNight;
    /// These are what suggest() last put into the form.
    QString m_suggestedLadder;
    QString m_suggestedSittings;
    QString m_suggestedMinutes;
    QString m_search;
    QString m_title;
    QString m_forecast;
    QString m_buyIn;
    QString m_pool;
    QString m_poolDetail;
    QString m_lastTime;
    QJsonObject m_untouched;
    bool m_started = false;
};

} // namespace remi
