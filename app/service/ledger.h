#pragma once

#include "app/service/store.h"
#include "model/money/statement.h"

namespace remi {

[[nodiscard]] Result<Ledger> viewLedger(Store &store);
/// Whether a game has made anyone owe money, or a payment stands.
[[nodiscard]] Result<bool> isLedgerInUse(Store &store);
[[nodiscard]] Result<Statement> viewStatement(Store &store, const QString &name);
/// Lists the payments that stand, newest first.
[[nodiscard]] Result<std::vector<PaidDebt>> listPayments(Store &store, std::optional<int> limit = {});

struct RecordedPayment : PaidDebt {
    QStringList warnings;
};

/// `date` defaults to today.
[[nodiscard]] Result<RecordedPayment> recordPayment(Store &store, const QString &from, const QString &to, Money money,
                                                    QDate date = {}, bool letOff = false);
/// Takes a payment back, or lets one stand again that was taken back.
[[nodiscard]] Result<PaidDebt> setTakenBack(Store &store, qint64 id, bool takenBack);

} // namespace remi
