#pragma once

#include "app/exchange/ownsheet.h"
#include "app/exchange/standings.h"
#include "app/service/gameview.h"
#include "app/service/language.h"

namespace remi {

/// Writes games as one table, with a row for each round, a column for each player, and each game's totals under it.
class SheetWriter
{
public:
    /// The game must have scores.
    void add(const GameView &view);

    /// Writes UTF-8 with a byte order mark, without which a spreadsheet takes it for a code page.
    Task<QByteArray> csv(Progress &progress) const;
    /// The standings of any tournaments go on a second sheet.
    Task<QByteArray> xlsx(Progress &progress) const;

private:
    static constexpr int totalsLine = 0;
    static constexpr int startLine = -1;
    static constexpr int filledLine = -2;

    struct Line {
        GameId game = 0;
        QString uuid;
        QDate date;
        QString rules;
        /// This is the round's number, or one of the constants above.
        int round = totalsLine;
        /// The keys are indexes into m_players.
        std::map<int, int> scores;
    };

    void addLine(const Line &line);
    void addStarts(const Game &game, const std::vector<Start> &starts, int round);
    /// Adds a row of what was filled in for this round, or for the sitting that ends with it.
    void addFilled(const GameView &view, int round);
    /// Gives the word in the Round column of a line that is no round.
    [[nodiscard]] QString labelOf(const Line &line) const;
    /// Refuses a sheet that an import would refuse. The file has `bytes` so far, and may have `limit`.
    [[nodiscard]] Result<> checkImportable(qint64 bytes, qint64 limit) const;

    OwnWording m_wording = ownWordings().value(currentLanguage());
    QStringList m_players;
    QHash<QString, int> m_columnOf;
    std::vector<Line> m_lines;
    PlainTable m_standings = standingsTable();
    int m_games = 0;
    qint64 m_filledCells = 0;
    /// Counts the entries that an import would make, including those of players who sat out.
    qint64 m_entries = 0;
    /// A game has more players, more rows or larger scores than one that is imported may have.
    bool m_hasOversizedGame = false;
};

} // namespace remi
