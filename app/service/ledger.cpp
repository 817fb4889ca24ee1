#include "app/service/ledger.h"

#include "database/ledgerstore.h"
#include "database/playerstore.h"
#include "model/base/ids.h"
#include "model/base/words.h"

namespace remi {

Result<Ledger> viewLedger(Store &store)
{
    return store.db().read([&]() -> Result<Ledger> { return loadLedger(store.db()); });
}

Result<bool> isLedgerInUse(Store &store)
{
    return store.db().read([&]() -> Result<bool> { return hasWinnings(store.db()) || hasPayments(store.db()); });
}

Result<Statement> viewStatement(Store &store, const QString &name)
{
    return store.db().read([&]() -> Result<Statement> {
        const auto player = requirePlayer(store.db(), name);
        REMI_TRY(player);
        return loadStatement(store.db(), *player);
    });
}

Result<std::vector<PaidDebt>> listPayments(Store &store, std::optional<int> limit)
{
    return store.db().read([&]() -> Result<std::vector<PaidDebt>> { return loadPayments(store.db(), limit); });
}

Result<RecordedPayment> recordPayment(Store &store, const QString &from, const QString &to, Money money, QDate date,
                                      bool letOff)
{
    return store.db().write([&]() -> Result<RecordedPayment> {
        const auto payer = requirePlayer(store.db(), from);
        const auto payee = requirePlayer(store.db(), to);
        REMI_TRY(payer);
        REMI_TRY(payee);
        if (payer->id == payee->id)
            return fail(ErrorCode::RepeatedPlayer, Tr::tr("%1 cannot pay themselves.").arg(payer->name));
        if (money > maxPayment)
            return fail(ErrorCode::BadNumber, Tr::tr("“%1” is too large for a payment.").arg(currencyText(money)));
        REMI_TRY(checkLedgerHasRoom(store.db(), static_cast<double>(money)));
        const Ledger before = loadLedger(store.db());
        const QDate today = store.now().date();
        PaidDebt paid{0, newUuid(), date.isValid() ? date : today, {*payer, *payee, money, letOff}};
        paid.id = insertPayment(store.db(), paid);
        QStringList warnings = overpaymentWarnings(before, loadLedger(store.db()));
        if (paid.date > today)
            warnings << Tr::tr("%1 is in the future.").arg(dateText(paid.date));
        return RecordedPayment{paid, warnings};
    });
}

Result<PaidDebt> setTakenBack(Store &store, qint64 id, bool takenBack)
{
    return store.db().write([&]() -> Result<PaidDebt> {
        const auto payment = findPayment(store.db(), id, !takenBack);
        if (!payment)
            return fail(ErrorCode::UnknownPayment, Tr::tr("There is no payment %1.").arg(id));
        storeTakenBack(store.db(), *payment, takenBack);
        return *payment;
    });
}

} // namespace remi
