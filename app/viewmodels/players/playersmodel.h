#pragma once

#include "app/display/gamerows.h"
#include "app/viewmodels/history/filtermodel.h"
#include "app/viewmodels/shell/job.h"
#include "app/viewmodels/shell/pagemodel.h"

namespace remi {

struct BoardRow {
    QML_VALUE_TYPE(boardRow)
    REMI_ROW(BoardRow)
    REMI_FIELD(remi::PlayerRow, player)
    /// This is 0 for someone with no finished game.
    REMI_FIELD(int, place)
    REMI_FIELD(QString, detail)
    REMI_FIELD(QString, wins)
};

/// Shows the leaderboard, with the players who have no finished game below it.
class PlayersModel : public remi::PageModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The history makes it")
    Q_PROPERTY(remi::FilterModel *filter MEMBER m_filter CONSTANT)
    Q_PROPERTY(remi::Job *job MEMBER m_job CONSTANT)
    Q_PROPERTY(remi::ListModel *players MEMBER m_players CONSTANT)

public:
    explicit PlayersModel(Session &session);

    void refresh() override;
    Q_INVOKABLE void openPlayer(const QString &name);

private:
    FilterModel *m_filter;
    Job *m_job;
    ListOf<BoardRow> *m_players = new ListOf<BoardRow>(this);
};

} // namespace remi
