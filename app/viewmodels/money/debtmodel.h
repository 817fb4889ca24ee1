#pragma once

#include "app/display/moneyrows.h"
#include "app/viewmodels/shell/listmodel.h"
#include "app/viewmodels/shell/session.h"

namespace remi {

struct DebtTexts {
    QML_VALUE_TYPE(debtTexts)
    REMI_ROW(DebtTexts)
    /// These two stand above the lines, as in "Since Bo last owed nothing" and "Bo owes".
    REMI_FIELD(QString, since)
    REMI_FIELD(QString, column)
    /// This is all that the debtor owes, to anyone.
    REMI_FIELD(QString, leftToPay)
    /// Some of that is owed to others.
    REMI_FIELD(bool, owesOthers)
    /// This says why it is this player whom the debtor pays.
    REMI_FIELD(QString, why)
    REMI_FIELD(bool, hasEarlier)
};

/// Explains one debt by the games and payments of the player who owes it.
class DebtModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The money page has it")
    Q_PROPERTY(remi::DebtRow debt MEMBER m_debt NOTIFY changed)
    Q_PROPERTY(remi::DebtTexts texts MEMBER m_texts NOTIFY changed)
    REMI_LIST(StatementRow, lines)

public:
    DebtModel(Session &session, QObject *parent) : QObject(parent), m_session(session) {}

    void show(const DebtRow &debt, const Ledger &ledger);
    Q_INVOKABLE void showEarlier();
    Q_INVOKABLE void share();

    [[nodiscard]] const DebtRow &debt() const { return m_debt; }

signals:
    void changed();

private:
    void showLines();

    Session &m_session;
    DebtRow m_debt;
    Statement m_statement;
    /// This is the index of the first line on show.
    int m_first = 0;
    DebtTexts m_texts;
};

} // namespace remi
