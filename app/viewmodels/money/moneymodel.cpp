#include "app/viewmodels/money/moneymodel.h"

#include "app/display/gametext.h"
#include "app/service/ledger.h"
#include "app/service/players.h"
#include "app/viewmodels/play/typednumbers.h"
#include "model/players/names.h"

#include <ranges>

namespace remi {
namespace {

constexpr int maxCurrencyLength = 5;

} // namespace

void MoneyModel::refresh()
{
    const auto ledger = viewLedger(m_session.store());
    const auto paid = listPayments(m_session.store(), m_rowsShown + 1);
    if (!m_session.accept(ledger) || !m_session.accept(paid))
        return;
    m_ledger = *ledger;
    Money total = 0;
    QList<DebtRow> debts;
    for (const Debt &debt : m_ledger.debts) {
        total += debt.money;
        if (debts.size() < m_rowsShown)
            debts << debtRow(debt, m_session.currency());
    }
    groupAlike(debts, &DebtRow::amount);
    QList<PaidRow> payments;
    const QDate today = m_session.store().now().date();
    for (const PaidDebt &payment : *paid | std::views::take(m_rowsShown))
        payments << PaidRow{static_cast<int>(payment.id), paidText(payment.debt, m_session.currency()),
                            dayText(payment.date, today)};
    m_total = total > 0 ? currencyText(total, m_session.currency()) : QString();
    m_hasMorePayments = countOf(*paid) > m_rowsShown;
    // A large club's balances would push its debts off the page, so those in the middle wait for "Show more".
    QList<BalanceRow> balances = balanceRows(m_ledger);
    if (const int hidden = countOf(balances) - 2 * m_rowsShown; hidden > 0)
        balances.remove(m_rowsShown, hidden);
    m_balances->assign(balances);
    m_debts->assign(debts);
    m_payments->assign(payments);
    emit changed();
}

void MoneyModel::payInFull(const QString &from, const QString &to, const QString &typed)
{
    // The tap may be a second one, or another window may have recorded the payment a moment ago.
    const std::tuple wanted(from, to, typed);
    refresh();
    const auto isWanted = [&](const DebtRow &row) { return std::tie(row.from.name, row.to.name, row.typed) == wanted; };
    if (std::ranges::any_of(m_debts->rows(), isWanted))
        pay(from, to, typed);
}

bool MoneyModel::pay(const QString &from, const QString &to, const QString &typed, const QString &day)
{
    const auto money = parsePayment(typed);
    const auto date = day.trimmed().isEmpty() ? QDate() : typedDay(day);
    if (!m_session.accept(money) || !m_session.accept(date))
        return false;
    const auto paid = recordPayment(m_session.store(), from, to, *money, *date);
    if (!m_session.accept(paid))
        return false;
    announce((QStringList(paidText(paid->debt, m_session.currency()) + '.') + paid->warnings).join(' '), paid->id,
             false);
    return true;
}

void MoneyModel::takeBack(int paymentId)
{
    if (const auto paid = setTakenBack(m_session.store(), paymentId, true); m_session.accept(paid))
        announce(Tr::tr("Taken back: %1.").arg(paidText(paid->debt, m_session.currency())), paymentId, true);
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
    m_session.share({"remi-money.txt", debtsText(m_ledger, m_session.currency()).toUtf8()});
}

void MoneyModel::loadPlayers()
{
    const auto names = playerNames(m_session.store());
    m_playerNames = m_session.accept(names) ? *names : QStringList();
    emit playersChanged();
}

QString MoneyModel::chosenCurrency() const
{
    return m_session.preference(Session::currencyPreference);
}

bool MoneyModel::setCurrency(const QString &typed)
{
    if (!typed.trimmed().isEmpty() && !cleanName(typed, maxCurrencyLength)) {
        m_session.showError({ErrorCode::BadSetting,
                             Tr::tr("A currency is a sign, or a word of %1 letters at most.").arg(maxCurrencyLength)});
        return false;
    }
    m_session.setPreference(Session::currencyPreference, typed.trimmed());
    m_session.dismissNotice();
    refresh();
    return true;
}

} // namespace remi
