#pragma once

#include "app/display/gamecards.h"
#include "app/viewmodels/files/filesmodel.h"
#include "app/viewmodels/history/filtermodel.h"
#include "app/viewmodels/history/gamepreviewmodel.h"
#include "app/viewmodels/shell/pagemodel.h"

namespace remi {

struct HistoryRow {
    QML_VALUE_TYPE(historyRow)
    REMI_ROW(HistoryRow)
    REMI_FIELD(remi::GameCardRow, game)
    REMI_FIELD(QString, month)
    REMI_FIELD(bool, startsMonth)
    /// The first row of an evening of several games has this, as in "Sat 26 · 3 games".
    REMI_FIELD(QString, evening)
    REMI_FIELD(QDate, eveningDay)
};

class HistoryModel : public remi::PageModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator makes it")
    REMI_LIST(HistoryRow, games)
    Q_PROPERTY(remi::FilterModel *filter MEMBER m_filter CONSTANT)
    Q_PROPERTY(bool showsBin MEMBER m_showsBin NOTIFY changed)
    /// The page was opened from a player's page, and Back leads there.
    Q_PROPERTY(bool nested MEMBER m_nested CONSTANT)
    /// The page sets this while it has room for a game beside the list.
    Q_PROPERTY(bool sideBySide MEMBER m_sideBySide WRITE setSideBySide NOTIFY changed)
    /// This is the game beside the list. It is null while there is none.
    Q_PROPERTY(remi::GamePreviewModel *preview MEMBER m_preview NOTIFY previewChanged)
    Q_PROPERTY(remi::FilesModel *files MEMBER m_files CONSTANT)

public:
    explicit HistoryModel(Session &session);
    /// Starts with this player's games in this league.
    HistoryModel(Session &session, const LeagueRules &league, const Player &player);

    void refresh() override;
    void back() override;

    /// Adds the next page of games, if there is one.
    Q_INVOKABLE void loadMore();
    Q_INVOKABLE void showBin(bool bin);
    /// Restores a game in the bin. Any other goes beside the list, or is opened if it is there already or cannot be.
    Q_INVOKABLE void choose(int gameId);

    /// Sends the picture of the evening of which that game was a part.
    Q_INVOKABLE void sendEvening(int gameId);

    void setSideBySide(bool sideBySide);

signals:
    void changed();
    void previewChanged();

private:
    void load(QList<HistoryRow> rows, int count);
    /// Shows the chosen game beside the list, or the newest one if that is not in the list.
    void showPreview();

    FilterModel *m_filter;
    GamePreviewModel *m_preview = nullptr;
    FilesModel *m_files = new FilesModel(m_session, this);
    int m_chosen = 0;
    bool m_showsBin = false;
    bool m_nested = false;
    bool m_sideBySide = false;
    bool m_hasMore = false;
};

} // namespace remi
