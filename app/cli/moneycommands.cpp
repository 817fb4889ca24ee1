#include "app/cli/command.h"
#include "app/cli/gamereport.h"
#include "app/cli/texttable.h"
#include "app/display/moneyrows.h"
#include "app/service/ledger.h"
#include "model/base/jsonfield.h"

namespace remi::cli {
namespace {

QJsonObject debtJson(const Debt &debt)
{
    return {{"from", debt.from.name}, {"to", debt.to.name}, {"money", debt.money}};
}

QJsonObject paidJson(const PaidDebt &paid)
{
    QJsonObject json = debtJson(paid.debt);
    json["id"] = paid.id;
    json["date"] = paid.date.toString(Qt::ISODate);
    json["let_off"] = paid.debt.letOff;
    return json;
}

QJsonObject statementLineJson(const StatementLine &line)
{
    QJsonObject json{{"date", line.date.toString(Qt::ISODate)}, {"money", line.money}};
    if (line.payment) {
        json["payment"] = line.payment->id;
        json["let_off"] = line.payment->debt.letOff;
    } else {
        json["game"] = line.game;
    }
    return json;
}

Reply printStatement(Context &context, const QString &name)
{
    const Statement statement = orThrow(viewStatement(context.store(), name));
    const QList<StatementRow> rows = orThrow(statementRows(context.store(), statement, 0));
    TextTable table(3);
    table.addRow({"Date", "", "", "Balance"});
    for (int index = 0; index < rows.size(); ++index) {
        const StatementLine &line = statement.lines[index];
        table.addRow({line.date.toString(Qt::ISODate), rows[index].sentence, rows[index].detail,
                      signedCurrencyText(line.balance)});
    }
    return {QJsonObject{{"name", statement.player.name},
                        {"balance", statement.balance()},
                        {"lines", jsonArray(statement.lines, statementLineJson)}},
            paragraphs(
                {rows.isEmpty() ? QString() : table.text(), balanceText(statement.player.name, statement.balance())})};
}

Reply runOwed(Context &context, const Arguments &arguments)
{
    if (!arguments.operands.isEmpty())
        return printStatement(context, arguments.operands.first());
    const Ledger ledger = orThrow(viewLedger(context.store()));
    QJsonObject balances;
    TextTable table(1);
    for (const auto &[player, money, paid] : ledger.balances) {
        balances[player.name] = money;
        table.addRow({player.name, signedCurrencyText(money)});
    }
    return {QJsonObject{{"balances", balances}, {"payments", jsonArray(ledger.debts, debtJson)}},
            paragraphs({table.text(), debtsText(ledger)})};
}

Reply listPaid(Context &context)
{
    const std::vector<PaidDebt> payments = orThrow(listPayments(context.store()));
    TextTable table(4);
    table.addRow({"Id", "Date", "From", "To", "Amount", ""});
    for (const auto &[id, uuid, date, debt] : payments)
        table.addRow({QString::number(id), date.toString(Qt::ISODate), debt.from.name, debt.to.name,
                      currencyText(debt.money), debt.letOff ? "let off" : ""});
    return {jsonArray(payments, paidJson), payments.empty() ? "No payment has been recorded." : table.text()};
}

Reply runPaid(Context &context, const Arguments &arguments)
{
    const QStringList &words = arguments.operands;
    if (!words.isEmpty() && (words.size() != 3 || arguments.has("undo")))
        refuse(ErrorCode::Usage, "Give FROM TO AMOUNT, or --undo ID alone, or nothing.");
    if (words.isEmpty() && (arguments.has("date") || arguments.has("let-off")))
        refuse(ErrorCode::Usage, "--date and --let-off go with FROM TO AMOUNT.");
    if (const auto id = arguments.number("undo")) {
        const PaidDebt undone = orThrow(setTakenBack(context.store(), *id, true));
        return {paidJson(undone), QString("Took back: %1.").arg(paidText(undone.debt))};
    }
    if (words.isEmpty())
        return listPaid(context);
    const Money money = orThrow(parsePayment(words[2]));
    const QDate date = arguments.date("date");
    const RecordedPayment paid =
        orThrow(recordPayment(context.store(), words[0], words[1], money, date, arguments.has("let-off")));
    QJsonObject json = paidJson(paid);
    json["warnings"] = jsonArray(paid.warnings);
    return {json,
            QString("%1. “remi-cli paid --undo %2” takes it back.").arg(paidText(paid.debt), QString::number(paid.id)),
            paid.warnings};
}

} // namespace

Commands moneyCommands()
{
    return {
        {"owed",
         "[NAME]",
         "Says who owes whom over all games for money, or what one player's balance is made of.",
         {},
         "owed Bob",
         runOwed},
        {"paid",
         "[FROM] [TO] [AMOUNT]",
         "Records a payment, or lists them all.",
         {{"date", "YYYY-MM-DD", "The day of the payment. Default: today."},
          {"let-off", {}, "TO lets FROM off this much, and no money changes hands."},
          {"undo", "ID", "Take a payment back."}},
         "paid Bob John 12.50",
         runPaid},
    };
}

} // namespace remi::cli
