#pragma once

#include "app/display/pagetexts.h"
#include "app/viewmodels/sharing/sharing.h"
#include "app/viewmodels/shell/listmodel.h"
#include "app/viewmodels/tournament/clockmodel.h"
#include "app/viewmodels/tournament/nightrows.h"

namespace remi {

/// Shows a tournament on a projector. It outlives the director's page, and turns its own pages.
class WallModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application has it")
    Q_PROPERTY(bool open READ isOpen NOTIFY openChanged)
    Q_PROPERTY(bool hasOwnWindow MEMBER m_hasOwnWindow CONSTANT)
    Q_PROPERTY(remi::NightTexts texts MEMBER m_texts NOTIFY changed)
    Q_PROPERTY(remi::ClockModel *clock MEMBER m_clock CONSTANT)
    Q_PROPERTY(QString news MEMBER m_newsLine NOTIFY changed)
    /// This is the page number, or else the remark on the field.
    Q_PROPERTY(QString standingsRemark MEMBER m_standingsRemark NOTIFY changed)
    /// This is the address for phones while the tournament is shared with them, and is otherwise empty.
    Q_PROPERTY(QString invitation READ invitation NOTIFY changed)
    /// These show at a glance which tables have reported. There are none if there are too many to show.
    REMI_LIST(TableRow, marks)
    REMI_LIST(WallFigure, prizes)
    REMI_LIST(WallFigure, figures)
    // Each list holds one page. Of the tables, the seats by name and the podium, only one has rows at a time.
    REMI_LIST(TableRow, tables)
    REMI_LIST(SeatRow, seats)
    REMI_LIST(PodiumStep, podium)
    REMI_LIST(FieldRow, standings)

public:
    WallModel(Session &session, const Sharing &sharing);

    [[nodiscard]] bool isOpen() const { return m_game.has_value(); }
    [[nodiscard]] QString invitation() const;
    Q_INVOKABLE void close();
    Q_INVOKABLE void turnPage();

signals:
    void openChanged();
    void changed();

private:
    void follow(const GameView &view);
    void showPage();

    Session &m_session;
    const Sharing &m_sharing;
    ClockModel *m_clock;
    bool m_hasOwnWindow;
    std::optional<GameId> m_game;
    QTimer m_pager;
    int m_page = 0;
    QList<TableRow> m_allTables;
    QList<SeatRow> m_allSeats;
    QList<FieldRow> m_allStandings;
    QStringList m_allNews;
    NightTexts m_texts;
    QString m_newsLine;
    QString m_standingsRemark;
};

} // namespace remi
