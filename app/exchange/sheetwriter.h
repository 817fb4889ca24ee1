#pragma once

#include "app/exchange/sheet.h"
#include "app/service/games.h"
#include "app/service/language.h"

namespace remi {

/// Games as one table: a row for each round, a column for each player, and each game's totals under it.
class SheetWriter
{
public:
    void add(const GameView &view);

    /// UTF-8 with a byte order mark, which is what makes a spreadsheet read it as that.
    [[nodiscard]] QByteArray csv() const;
    [[nodiscard]] Result<QByteArray> xlsx() const;

private:
    struct Line {
        GameId game = 0;
        QString uuid;
        QDate date;
        QString rules;
        /// 0 for the totals.
        int round = 0;
        /// By index in m_players.
        std::map<int, int> scores;
    };

    OwnWording m_wording = ownWordings().value(currentLanguage());
    QStringList m_players;
    QHash<QString, int> m_columnOf;
    std::vector<Line> m_lines;
};

} // namespace remi
