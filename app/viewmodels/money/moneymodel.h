#pragma once

#include "app/display/moneyrows.h"
#include "app/viewmodels/shell/pagemodel.h"

namespace remi {

/// Shows who owes whom over all games, and records payments.
class MoneyModel : public remi::PageModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator makes it")
    REMI_LIST(BalanceRow, balances)
    REMI_LIST(DebtRow, debts)
    REMI_LIST(PaidRow, payments)
    /// This is the sum of the debts. It is empty if nobody owes anything.
    Q_PROPERTY(QString total MEMBER m_total NOTIFY changed)
    Q_PROPERTY(int debtCount READ debtCount NOTIFY changed)
    /// Whether any game's chips have a value, or any payment stands.
    Q_PROPERTY(bool inUse READ isInUse NOTIFY changed)
    Q_PROPERTY(bool hasMoreDebts READ hasMoreDebts NOTIFY changed)
    Q_PROPERTY(bool hasMorePayments MEMBER m_hasMorePayments NOTIFY changed)
    /// This is empty while the currency follows the system.
    Q_PROPERTY(QString chosenCurrency READ chosenCurrency NOTIFY changed)
    /// This is empty until loadPlayers() has been called.
    Q_PROPERTY(QList<QString> playerNames MEMBER m_playerNames NOTIFY playersChanged)

public:
    explicit MoneyModel(Session &session) : PageModel(Page::Money, session) {}

    void refresh() override;

    /// Records the whole of a debt, unless the ledger has changed so that this is no longer owed.
    Q_INVOKABLE void payInFull(const QString &from, const QString &to, const QString &typed);
    // These two give false if refused.
    Q_INVOKABLE bool pay(const QString &from, const QString &to, const QString &typed, const QString &day = {});
    Q_INVOKABLE bool setCurrency(const QString &typed);
    Q_INVOKABLE void takeBack(int paymentId);
    Q_INVOKABLE void showMore();
    Q_INVOKABLE void share();
    Q_INVOKABLE void loadPlayers();

    [[nodiscard]] int debtCount() const { return countOf(m_ledger.debts); }
    [[nodiscard]] bool isInUse() const { return !m_ledger.balances.empty(); }
    [[nodiscard]] bool hasMoreDebts() const { return debtCount() > m_debts->count(); }
    [[nodiscard]] QString chosenCurrency() const;

signals:
    void changed();
    void playersChanged();

private:
    static constexpr int pageSize = 10;

    /// Says what was done to a payment, and offers to undo it.
    void announce(const QString &done, qint64 paymentId, bool takenBack);

    Ledger m_ledger;
    QString m_total;
    int m_rowsShown = pageSize;
    bool m_hasMorePayments = false;
    QStringList m_playerNames;
};

} // namespace remi
