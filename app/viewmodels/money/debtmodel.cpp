#include "app/viewmodels/money/debtmodel.h"

#include "model/base/words.h"

namespace remi {
namespace {

constexpr int statementLinesAtATime = 30;

QString whyText(const DebtRow &debt, const Ledger &ledger)
{
    QStringList parts;
    for (const Debt &one : ledger.debts) {
        if (one.from.name == debt.from.name)
            parts << Tr::tr("%1 to %2", "money, a name").arg(currencyText(one.money), one.to.name);
    }
    const Balance *creditor = findBy(ledger.balances, debt.to.name, [](const Balance &one) { return one.player.name; });
    return ((parts.size() > 1 ? Tr::tr("That is %1.").arg(listed(parts)) : QString()) + ' ' +
            Tr::tr("Why %1? %1 is owed %2 in all, and this way the table settles in the fewest payments.")
                .arg(debt.to.name, currencyText(creditor ? creditor->money : 0)))
        .trimmed();
}

} // namespace

void DebtModel::show(const DebtRow &debt, const Ledger &ledger)
{
    const auto statement = viewStatement(m_session.store(), debt.from.name);
    if (!m_session.accept(statement))
        return;
    const int first = std::max(statement->firstOpenLine(), countOf(statement->lines) - statementLinesAtATime);
    m_first = debt.from.name == m_debt.from.name ? std::min(m_first, first) : first;
    m_statement = *statement;
    m_debt = debt;
    m_texts.column = Tr::tr("%1 owes", "heads a column").arg(debt.from.name);
    m_texts.leftToPay = currencyText(-m_statement.balance());
    m_texts.owesOthers = typedMoneyText(-m_statement.balance()) != debt.typed;
    m_texts.why = whyText(debt, ledger);
    showLines();
}

void DebtModel::showEarlier()
{
    m_first = std::max(0, m_first - statementLinesAtATime);
    showLines();
}

void DebtModel::showLines()
{
    if (const auto rows = statementRows(m_session.store(), m_statement, m_first); m_session.accept(rows))
        m_lines->assign(*rows);
    m_texts.hasEarlier = m_first > 0;
    m_texts.since = m_first == m_statement.firstOpenLine() ? Tr::tr("Since %1 last owed nothing").arg(m_debt.from.name)
                                                           : Tr::tr("Games and payments");
    emit changed();
}

void DebtModel::share()
{
    QStringList lines{m_debt.sentence + ' ' + m_debt.amount};
    if (m_first > 0 && m_statement.lines[m_first - 1].balance != 0)
        lines << Tr::tr("From before: %1").arg(currencyText(-m_statement.lines[m_first - 1].balance));
    for (const StatementRow &row : m_lines->rows())
        lines << dotted({row.day + ' ' + row.month, row.sentence, row.detail});
    lines << balanceText(m_debt.from.name, m_statement.balance());
    m_session.share({"remi-debt.txt", lines.join('\n').toUtf8()});
}

} // namespace remi
