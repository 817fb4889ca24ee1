#pragma once

#include "app/service/games.h"
#include "app/viewmodels/rowmodel.h"
#include "app/viewmodels/sharing.h"

namespace remi {

/// A tournament for a projector. It outlives the director's page, and turns its own pages.
class WallModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application has it")
    Q_PROPERTY(bool open READ isOpen NOTIFY openChanged)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    /// The round, or the winner.
    Q_PROPERTY(QString headline MEMBER m_headline NOTIFY changed)
    Q_PROPERTY(QString progress MEMBER m_progress NOTIFY changed)
    Q_PROPERTY(QString news MEMBER m_newsLine NOTIFY changed)
    Q_PROPERTY(QString standingsPage MEMBER m_standingsPage NOTIFY changed)
    /// The address for phones, while it has its turn on the wall; otherwise empty.
    Q_PROPERTY(QString invitation MEMBER m_invitation NOTIFY changed)
    Q_PROPERTY(remi::RowModel *figures MEMBER m_figures CONSTANT)
    // One page of each. Of tables, seats by name and the podium, only one has rows at a time.
    Q_PROPERTY(remi::RowModel *tables MEMBER m_tables CONSTANT)
    Q_PROPERTY(remi::RowModel *seats MEMBER m_seats CONSTANT)
    Q_PROPERTY(remi::RowModel *podium MEMBER m_podium CONSTANT)
    Q_PROPERTY(remi::RowModel *standings MEMBER m_standings CONSTANT)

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
    std::optional<GameId> m_game;
    QString m_invitation;
    QTimer m_pager;
    int m_page = 0;
    Rows m_allTables;
    Rows m_allSeats;
    Rows m_allStandings;
    QStringList m_allNews;
    QString m_title;
    QString m_headline;
    QString m_progress;
    QString m_newsLine;
    QString m_standingsPage;
    RowModel *m_figures = new RowModel(this);
    RowModel *m_tables = new RowModel(this);
    RowModel *m_seats = new RowModel(this);
    RowModel *m_podium = new RowModel(this);
    RowModel *m_standings = new RowModel(this);
};

} // namespace remi
