#pragma once

#include "app/display/tournamentrows.h"
#include "app/viewmodels/sharing/sharing.h"
#include "app/viewmodels/shell/listmodel.h"

namespace remi {

/// Describes one of the numbers at the head of the wall.
struct WallFigure {
    QML_VALUE_TYPE(wallFigure)
    REMI_ROW(WallFigure)
    REMI_FIELD(QString, label)
    REMI_FIELD(QString, figure)
    REMI_FIELD(QString, suffix)
    REMI_FIELD(bool, muted)
};

/// Shows a tournament on a projector. It outlives the director's page, and turns its own pages.
class WallModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application has it")
    Q_PROPERTY(bool open READ isOpen NOTIFY openChanged)
    Q_PROPERTY(bool hasOwnWindow MEMBER m_hasOwnWindow CONSTANT)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    /// This names the round, or the winner once there is one.
    Q_PROPERTY(QString headline MEMBER m_headline NOTIFY changed)
    Q_PROPERTY(QString progress MEMBER m_progress NOTIFY changed)
    Q_PROPERTY(QString news MEMBER m_newsLine NOTIFY changed)
    Q_PROPERTY(QString standingsPage MEMBER m_standingsPage NOTIFY changed)
    /// This is the address for phones while it has its turn on the wall, and is otherwise empty.
    Q_PROPERTY(QString invitation MEMBER m_invitation NOTIFY changed)
    Q_PROPERTY(remi::ListModel *figures MEMBER m_figures CONSTANT)
    // Each list holds one page. Of the tables, the seats by name and the podium, only one has rows at a time.
    Q_PROPERTY(remi::ListModel *tables MEMBER m_tables CONSTANT)
    Q_PROPERTY(remi::ListModel *seats MEMBER m_seats CONSTANT)
    Q_PROPERTY(remi::ListModel *podium MEMBER m_podium CONSTANT)
    Q_PROPERTY(remi::ListModel *standings MEMBER m_standings CONSTANT)

public:
    WallModel(Session &session, const Sharing &sharing);

    [[nodiscard]] bool isOpen() const { return m_game.has_value(); }
    Q_INVOKABLE void close();
    Q_INVOKABLE void turnPage();

signals:
    void openChanged();
    void changed();

private:
    void follow(const GameView &view);
    void showPage();

    const Sharing &m_sharing;
    bool m_hasOwnWindow;
    std::optional<GameId> m_game;
    QString m_invitation;
    QTimer m_pager;
    int m_page = 0;
    QList<TableRow> m_allTables;
    QList<SeatRow> m_allSeats;
    QList<FieldRow> m_allStandings;
    QStringList m_allNews;
    QString m_title;
    QString m_headline;
    QString m_progress;
    QString m_newsLine;
    QString m_standingsPage;
    ListOf<WallFigure> *m_figures = new ListOf<WallFigure>(this);
    ListOf<TableRow> *m_tables = new ListOf<TableRow>(this);
    ListOf<SeatRow> *m_seats = new ListOf<SeatRow>(this);
    ListOf<FieldRow> *m_podium = new ListOf<FieldRow>(this);
    ListOf<FieldRow> *m_standings = new ListOf<FieldRow>(this);
};

} // namespace remi
