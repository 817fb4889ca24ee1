#pragma once

#include "app/display/gamerows.h"
#include "app/viewmodels/change/changer.h"
#include "app/viewmodels/shell/listmodel.h"

namespace remi {

/// One sum that can be ticked.
struct BoxSum {
    QML_VALUE_TYPE(boxSum)
    REMI_ROW(BoxSum)
    /// This is empty where there is no such sum.
    REMI_FIELD(QString, key)
    REMI_FIELD(QString, amount)
    REMI_FIELD(QString, spoken)
    /// This says what is left to settle of a sum that has changed since it was ticked.
    REMI_FIELD(QString, difference)
    REMI_FIELD(bool, ticked)
};

struct BoxRow {
    QML_VALUE_TYPE(boxRow)
    REMI_ROW(BoxRow)
    REMI_FIELD(QString, name)
    REMI_FIELD(remi::BoxSum, buyIn)
    REMI_FIELD(remi::BoxSum, rebuys)
    REMI_FIELD(remi::BoxSum, prize)
};

struct BoxTexts {
    QML_VALUE_TYPE(boxTexts)
    REMI_ROW(BoxTexts)
    /// This is what the box holds, by the ticks.
    REMI_FIELD(QString, held)
    REMI_FIELD(QString, toComeIn)
    REMI_FIELD(QString, toPayOut)
    /// This names the currency of the bare sums, as in "In kr".
    REMI_FIELD(QString, unit)
    REMI_FIELD(bool, hasBuyIns)
    REMI_FIELD(bool, hasRebuys)
    REMI_FIELD(bool, hasPrizes)
    REMI_FIELD(QString, clubLabel)
    REMI_FIELD(remi::BoxSum, club)
    /// This says whose buy-ins are still to be ticked, and what they come to. It is empty unless there are several.
    REMI_FIELD(QString, openBuyIns)
};

/// Shows a tournament's cash box, and takes the director's ticks.
class CashBoxModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The director's page has it")
    REMI_LIST(BoxRow, rows)
    Q_PROPERTY(remi::BoxTexts texts MEMBER m_texts NOTIFY changed)
    /// Hundreds of rows take a while to make, so they follow the game only while they are in view.
    Q_PROPERTY(bool inView MEMBER m_inView WRITE setInView NOTIFY changed)

public:
    CashBoxModel(Changer changer, QObject *parent) : QObject(parent), m_changer(std::move(changer)) {}

    void refresh();
    void setInView(bool inView);
    Q_INVOKABLE void toggle(const QString &key);
    Q_INVOKABLE void tickAllBuyIns();

signals:
    void changed();

private:
    Changer m_changer;
    BoxTexts m_texts;
    bool m_inView = false;
};

} // namespace remi
