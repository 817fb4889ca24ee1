#include "model/money/statement.h"

namespace remi {

int Statement::firstOpenLine() const
{
    int first = std::max(0, countOf(lines) - 1);
    while (first > 0 && lines[first - 1].balance != 0)
        --first;
    return first;
}

Statement statementOf(const Player &player, std::vector<StatementLine> games, const std::vector<PaidDebt> &payments)
{
    Statement statement{player, std::move(games)};
    for (const PaidDebt &paid : payments) {
        for (const Winnings &side : winningsIn(paid.debt)) {
            if (side.player == player.id)
                statement.lines.push_back({.date = paid.date, .money = side.money, .payment = paid});
        }
    }
    std::ranges::sort(statement.lines, {}, [](const StatementLine &line) {
        return std::tuple(line.date, line.payment ? line.payment->id : 0, line.game);
    });
    Money balance = 0;
    for (StatementLine &line : statement.lines)
        line.balance = balance += line.money;
    return statement;
}

} // namespace remi
