#pragma once

#include "app/display/gamerows.h"
#include "app/viewmodels/history/filtermodel.h"
#include "app/viewmodels/shell/pagemodel.h"

namespace remi {

struct HistoryRow {
    QML_VALUE_TYPE(historyRow)
    REMI_ROW(HistoryRow)
    REMI_FIELD(remi::GameRow, game)
    REMI_FIELD(QString, day)
    REMI_FIELD(bool, startsDay)
};

class HistoryModel : public remi::PageModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The home page makes it")
    Q_PROPERTY(remi::ListModel *games MEMBER m_games CONSTANT)
    Q_PROPERTY(remi::FilterModel *filter MEMBER m_filter CONSTANT)
    Q_PROPERTY(bool showsBin MEMBER m_showsBin NOTIFY changed)

public:
    explicit HistoryModel(Session &session);

    void refresh() override;
    void back() override;

    /// Adds the next page of games, if there is one.
    Q_INVOKABLE void loadMore();
    Q_INVOKABLE void showBin(bool bin);
    Q_INVOKABLE void restore(int gameId);

signals:
    void changed();

private:
    void load(QList<HistoryRow> rows, int count);

    ListOf<HistoryRow> *m_games = new ListOf<HistoryRow>(this);
    FilterModel *m_filter;
    bool m_showsBin = false;
    bool m_hasMore = false;
};

} // namespace remi
