#pragma once

#include "app/display/paymentrows.h"
#include "app/service/games.h"
#include "app/viewmodels/shell/listmodel.h"

namespace remi {

/// Tells how a finished game came out.
class EndModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game page has it")
    Q_PROPERTY(QString headline MEMBER m_headline NOTIFY changed)
    Q_PROPERTY(QString detail MEMBER m_detail NOTIFY changed)
    Q_PROPERTY(remi::ListModel *lastRound MEMBER m_lastRound CONSTANT)
    Q_PROPERTY(remi::ListModel *settlement MEMBER m_settlement CONSTANT)

public:
    EndModel(const GameView &view, QObject *parent) : QObject(parent), m_view(view) {}

    void refresh();

signals:
    void changed();

private:
    const GameView &m_view;
    QString m_headline;
    QString m_detail;
    ListOf<PaymentRow> *m_lastRound = new ListOf<PaymentRow>(this);
    ListOf<PaymentRow> *m_settlement = new ListOf<PaymentRow>(this);
};

} // namespace remi
