#pragma once

#include "app/display/leaguetext.h"
#include "app/viewmodels/history/filtermodel.h"
#include "app/viewmodels/league/leaguerows.h"
#include "app/viewmodels/shell/job.h"
#include "app/viewmodels/shell/pagemodel.h"

namespace remi {

/// Shows the league of the games that pass a filter, and keeps filters as named leagues.
class LeagueModel : public remi::PageModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator makes it")
    Q_PROPERTY(remi::FilterModel *filter MEMBER m_filter CONSTANT)
    Q_PROPERTY(remi::Job *job MEMBER m_job CONSTANT)
    REMI_LIST(LeagueRow, players)
    REMI_LIST(LabelledFigure, records)
    REMI_LIST(LabelledFigure, nights)
    Q_PROPERTY(QList<QString> leagueNames READ leagueNames NOTIFY changed)
    /// This is empty unless the filter is that of a league which has been kept.
    Q_PROPERTY(QString name READ name NOTIFY changed)
    /// This names the kept league that the filter was, and no longer is.
    Q_PROPERTY(QString changedLeague READ changedLeague NOTIFY changed)
    /// Only this many of each player's results count. With 0, all do.
    Q_PROPERTY(int best READ best WRITE setBest NOTIFY changed)
    Q_PROPERTY(remi::LeagueTexts texts MEMBER m_texts NOTIFY changed)

public:
    explicit LeagueModel(Session &session);

    void refresh() override;

    /// An empty name stands for all games.
    Q_INVOKABLE void show(const QString &name);
    /// Keeps the filter under that name, and gives false if it is refused.
    Q_INVOKABLE bool keep(const QString &name);
    Q_INVOKABLE bool rename(const QString &typed) { return keepAs(typed, name()); }
    Q_INVOKABLE void remove();
    Q_INVOKABLE void openPlayer(const QString &name);
    /// `format` is a file's extension. A picture or a text is passed on for a chat, and anything else is saved.
    Q_INVOKABLE void share(const QString &format);

    [[nodiscard]] QStringList leagueNames() const { return mapped<QStringList>(m_leagues, &LeagueRules::name); }
    [[nodiscard]] QString name() const { return rules().name; }
    [[nodiscard]] QString changedLeague() const;
    [[nodiscard]] int best() const { return m_filter->rules().best.value_or(0); }
    void setBest(int best);

signals:
    void changed();

private:
    void loadLeagues();
    void gather();
    void present();
    bool keepAs(const QString &name, const QString &inPlaceOf);
    void bringBack(const LeagueRules &league, const QString &inPlaceOf);
    /// Gives the filter, with a name only if it is still that of the league which was chosen.
    [[nodiscard]] LeagueRules rules() const;

    FilterModel *m_filter;
    Job *m_job;
    std::vector<LeagueRules> m_leagues;
    Season m_season;
    LeagueTexts m_texts;
};

} // namespace remi
