#pragma once

#include "app/viewmodels/filtermodel.h"
#include "app/viewmodels/pagemodel.h"

namespace remi {

class HistoryModel : public remi::PageModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The home page makes it")
    Q_PROPERTY(remi::RowModel *games MEMBER m_games CONSTANT)
    Q_PROPERTY(remi::FilterModel *filter MEMBER m_filter CONSTANT)
    Q_PROPERTY(bool showsBin MEMBER m_showsBin NOTIFY changed)

public:
    explicit HistoryModel(Session &session);

    void refresh() override;
    void back() override;

    /// Adds the next page of games, if there is one.
    Q_INVOKABLE void loadMore();
    Q_INVOKABLE void showBin(bool bin);
    Q_INVOKABLE void openGame(int gameId);
    Q_INVOKABLE void settleUp();
    Q_INVOKABLE void openPlayers();
    Q_INVOKABLE void openFiles();
    Q_INVOKABLE void restore(int gameId);

signals:
    void changed();

private:
    void load(Rows rows, int count);

    RowModel *m_games = new RowModel(this);
    FilterModel *m_filter;
    bool m_showsBin = false;
    bool m_hasMore = false;
};

} // namespace remi
