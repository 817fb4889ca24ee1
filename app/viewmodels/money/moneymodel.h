#pragma once

#include "app/display/moneyrows.h"
#include "app/viewmodels/money/debtmodel.h"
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
    /// A debt is being explained. The page sets `sideBySide` while it has room for one beside the list, and then the
    /// first is explained unasked.
    Q_PROPERTY(bool explains MEMBER m_explains NOTIFY changed)
    Q_PROPERTY(remi::DebtModel *explained MEMBER m_explained CONSTANT)
    Q_PROPERTY(bool sideBySide MEMBER m_sideBySide WRITE setSideBySide NOTIFY changed)
    /// The page was opened from a game, and Back leads there.
    Q_PROPERTY(bool overGame MEMBER m_overGame CONSTANT)
    Q_PROPERTY(bool hasMoreDebts READ hasMoreDebts NOTIFY changed)
    Q_PROPERTY(bool hasMorePayments MEMBER m_hasMorePayments NOTIFY changed)
    /// This is empty until loadPlayers() has been called.
    Q_PROPERTY(QList<QString> playerNames MEMBER m_playerNames NOTIFY playersChanged)

public:
    explicit MoneyModel(Session &session, bool overGame = false) : PageModel(Page::Money, session), m_overGame(overGame)
    {
    }

    void refresh() override;

    void back() override;

    /// Shows what the debt with that index is made of.
    Q_INVOKABLE void explain(int index);
    /// Records the whole of a debt as paid or let off, unless the ledger has changed so that this is no longer owed.
    Q_INVOKABLE void payInFull(const QString &from, const QString &to, const QString &typed, bool letOff = false);
    /// Gives false if it is refused.
    Q_INVOKABLE bool pay(const QString &from, const QString &to, const QString &typed, const QString &day = {});
    Q_INVOKABLE void takeBack(int paymentId);
    Q_INVOKABLE void showMore();
    Q_INVOKABLE void share();
    Q_INVOKABLE void loadPlayers();

    void setSideBySide(bool sideBySide);

    [[nodiscard]] int debtCount() const { return countOf(m_ledger.debts); }
    [[nodiscard]] bool hasMoreDebts() const { return debtCount() > m_debts->count(); }

signals:
    void changed();
    void playersChanged();

private:
    static constexpr int pageSize = 10;

    bool record(const Debt &debt, QDate date);
    void followExplained();
    /// Says what was done to a payment, and offers to undo it.
    void announce(const QString &done, qint64 paymentId, bool takenBack);

    Ledger m_ledger;
    DebtModel *m_explained = new DebtModel(m_session, this);
    bool m_overGame;
    bool m_explains = false;
    bool m_sideBySide = false;
    QString m_total;
    int m_rowsShown = pageSize;
    bool m_hasMorePayments = false;
    QStringList m_playerNames;
};

} // namespace remi
