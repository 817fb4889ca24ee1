#include "app/exchange/columns.h"
#include "model/players/names.h"

#include "model/base/lists.h"

#include <QSet>

namespace remi {
namespace {

/// What the rows say about one column of numbers.
struct ColumnSigns {
    int filled = 0;
    int zeros = 0;
    /// Counts the rows in which it has the only zero and the others have one sign, as when a player goes out.
    int wentOut = 0;
    /// Counts the rows in which its number is the sum of the whole row, so that the others sum to zero.
    int othersBalance = 0;
};

} // namespace

void checkWinnersArePlayers(const GridRow &header, const ScoreRows &rows, const Columns &columns)
{
    QSet<QString> winners;
    for (const GridRow *row : rows) {
        if (const QString &cell = row->at(columns.winner.value_or(-1));
            isWords(cell) && winners.size() < maxSheetColumns)
            winners << searchKey(cell);
    }
    // A winner may be written as an initial or a first name, or with a remark.
    const auto headsAWinner = [&](int column) {
        const QString heading = searchKey(header.at(column));
        return std::ranges::any_of(
            winners, [&](const QString &winner) { return heading.startsWith(winner) || winner.contains(heading); });
    };
    if (!winners.isEmpty() && !columns.scores.empty() && std::ranges::none_of(columns.scores, headsAWinner))
        refuseCell(header.number, columns.scores.front(),
                   Tr::tr("no heading names anyone under “%1”, so these numbers seem to be no player's scores.")
                       .arg(header.at(*columns.winner)),
                   Remedy::NamePlayers);
}

Task<> checkAllArePlayers(const GridRow &header, const ScoreRows &rows, const std::vector<int> &scores,
                          const SheetReading &reading)
{
    // Fewer rows show a pattern by chance, and fewer columns have none to spare.
    constexpr int tellingRows = 3;
    if (scores.size() < 3 || rows.size() < tellingRows)
        co_return;

    std::vector<ColumnSigns> signs(scores.size());
    std::vector<std::optional<int>> numbers(scores.size());
    int rowsWithBothSigns = 0;
    for (const GridRow *row : rows) {
        co_await reading.progress.checkpoint();
        qint64 sum = 0;
        int zeros = 0;
        bool gain = false;
        bool loss = false;
        for (size_t index = 0; index < scores.size(); ++index) {
            const auto number = numbers[index] = scoreIn(row->at(scores[index]));
            sum += number.value_or(0);
            zeros += number == 0 ? 1 : 0;
            gain |= number.value_or(0) > 0;
            loss |= number.value_or(0) < 0;
        }
        rowsWithBothSigns += gain && loss ? 1 : 0;
        for (size_t index = 0; index < scores.size(); ++index) {
            const auto number = numbers[index];
            signs[index].filled += number ? 1 : 0;
            signs[index].zeros += number == 0 ? 1 : 0;
            signs[index].wentOut += number == 0 && zeros == 1 && gain != loss ? 1 : 0;
            signs[index].othersBalance += number.value_or(0) == sum ? 1 : 0;
        }
    }

    for (size_t index = 0; index < scores.size(); ++index) {
        if (reading.chosenRole(scores[index], header.at(scores[index])))
            continue;
        const ColumnSigns &column = signs[index];
        const bool alwaysZero = column.zeros == column.filled;
        const auto ask = [&](const QString &reason) {
            refuseCell(header.number, scores[index], reason.arg(header.at(scores[index]).simplified()),
                       Remedy::NamePlayers);
        };
        if (alwaysZero && column.filled >= tellingRows && column.wentOut * 2 < column.filled)
            ask(Tr::tr("“%1” is always zero, so it may be a check and not a player."));
        if (!alwaysZero && column.othersBalance == countOf(rows) && rowsWithBothSigns >= tellingRows)
            ask(Tr::tr("without “%1” every row sums to zero, so it may be a stake and not a player."));
    }
}

} // namespace remi
