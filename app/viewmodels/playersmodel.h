#pragma once

#include "app/viewmodels/filtermodel.h"
#include "app/viewmodels/job.h"
#include "app/viewmodels/pagemodel.h"

namespace remi {

/// The leaderboard, with everyone else below it.
class PlayersModel : public remi::PageModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The history makes it")
    Q_PROPERTY(remi::FilterModel *filter MEMBER m_filter CONSTANT)
    Q_PROPERTY(remi::Job *job MEMBER m_job CONSTANT)
    Q_PROPERTY(remi::RowModel *players MEMBER m_players CONSTANT)

public:
    explicit PlayersModel(Session &session);

    void refresh() override;
    Q_INVOKABLE void openPlayer(const QString &name);

private:
    FilterModel *m_filter;
    Job *m_job;
    RowModel *m_players = new RowModel(this);
};

} // namespace remi
