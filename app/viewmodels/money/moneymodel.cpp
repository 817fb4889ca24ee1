#include "app/viewmodels/money/moneymodel.h"

#include "app/display/gametext.h"
#include "app/service/ledger.h"
#include "app/service/players.h"
#include "app/viewmodels/play/typednumbers.h"

#include <ranges>

namespace remi {

void MoneyModel::refresh()
{
    const auto ledger = viewLedger(m_session.store());
    const auto paid = listPayments(m_session.store(), m_rowsShown + 1);
    if (!m_session.accept(ledger) || !m_session.accept(paid))
        return;
    m_ledger = *ledger;
    Money total = 0;
    for (const Debt &debt : m_ledger.debts)
        total += debt.money;
    QList<PaidRow> payments;
    const QDate today = m_session.store().now().date();
    for (const PaidDebt &payment : *paid | std::views::take(m_rowsShown))
        payments << PaidRow{static_cast<int>(payment.id), paidText(payment.debt), dayText(payment.date, today)};
    m_total = total > 0 ? currencyText(total) : QString();
    m_hasMorePayments = countOf(*paid) > m_rowsShown;
    // A large club's balances would push its debts off the page, so those in the middle wait for "Show more".
    QList<BalanceRow> balances = balanceRows(m_ledger);
    if (const int hidden = countOf(balances) - 2 * m_rowsShown; hidden > 0)
        balances.remove(m_rowsShown, hidden);
    m_balances->assign(balances);
    m_debts->assign(debtRows(std::span(m_ledger.debts).first(std::min(m_rowsShown, debtCount()))));
    m_payments->assign(payments);
    followExplained();
}

void MoneyModel::followExplained()
{
    const auto players = [](const DebtRow &row) { return std::pair(row.from.name, row.to.name); };
    const DebtRow *debt = m_explains ? findBy(m_debts->rows(), players(m_explained->debt()), players) : nullptr;
    if (!debt && m_sideBySide && m_debts->count() > 0)
        debt = &m_debts->rows().first();
    if (debt)
        m_explained->show(*debt, m_ledger);
    m_explains = debt != nullptr;
    emit changed();
}

void MoneyModel::explain(int index)
{
    m_session.withdrawOffer();
    m_explained->show(m_debts->rows().at(index), m_ledger);
    m_explains = true;
    emit changed();
}

void MoneyModel::setSideBySide(bool sideBySide)
{
    if (std::exchange(m_sideBySide, sideBySide) == sideBySide)
        return;
    m_explains = m_explains && sideBySide;
    followExplained();
}

void MoneyModel::back()
{
    if (!m_explains || m_sideBySide)
        return PageModel::back();
    m_explains = false;
    emit changed();
}

void MoneyModel::payInFull(const QString &from, const QString &to, const QString &typed, bool letOff)
{
    // The tap may be a second one, or another window may have recorded the payment a moment ago.
    const std::tuple wanted(from, to, typed);
    refresh();
    const auto isWanted = [&](const DebtRow &row) { return std::tie(row.from.name, row.to.name, row.typed) == wanted; };
    const QList<DebtRow> &rows = m_debts->rows();
    if (const auto found = std::ranges::find_if(rows, isWanted); found != rows.end()) {
        Debt debt = m_ledger.debts.at(found - rows.begin());
        debt.letOff = letOff;
        record(debt, {});
    }
}

bool MoneyModel::pay(const QString &from, const QString &to, const QString &typed, const QString &day)
{
    const auto money = parsePayment(QString(typed).remove(currentCurrency(), Qt::CaseInsensitive));
    const auto date = day.trimmed().isEmpty() ? QDate() : typedDay(day);
    return m_session.accept(money) && m_session.accept(date) && record({{.name = from}, {.name = to}, *money}, *date);
}

bool MoneyModel::record(const Debt &debt, QDate date)
{
    const auto paid = recordPayment(m_session.store(), debt.from.name, debt.to.name, debt.money, date, debt.letOff);
    if (!m_session.accept(paid))
        return false;
    announce((QStringList(paidText(paid->debt) + '.') + paid->warnings).join(' '), paid->id, false);
    return true;
}

void MoneyModel::takeBack(int paymentId)
{
    if (const auto paid = setTakenBack(m_session.store(), paymentId, true); m_session.accept(paid))
        announce(Tr::tr("Taken back: %1.").arg(paidText(paid->debt)), paymentId, true);
}

void MoneyModel::announce(const QString &done, qint64 paymentId, bool takenBack)
{
    refresh();
    m_session.showNotice(done, Tr::tr("Undo"), [&session = m_session, paymentId, takenBack] {
        session.accept(setTakenBack(session.store(), paymentId, !takenBack));
    });
}

void MoneyModel::showMore()
{
    m_rowsShown *= 3;
    refresh();
}

void MoneyModel::share()
{
    m_session.share({"remi-money.txt", debtsText(m_ledger).toUtf8()});
}

void MoneyModel::loadPlayers()
{
    const auto names = playerNames(m_session.store());
    m_playerNames = m_session.accept(names) ? *names : QStringList();
    emit playersChanged();
}

} // namespace remi
