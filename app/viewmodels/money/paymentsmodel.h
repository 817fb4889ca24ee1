#pragma once

#include "app/display/paymentrows.h"
#include "app/viewmodels/shell/listmodel.h"

namespace remi {

/// Holds a player's score for a round, and their chips after it.
struct RoundOutcome {
    QML_VALUE_TYPE(roundOutcome)
    REMI_ROW(RoundOutcome)
    REMI_FIELD(remi::PlayerRow, player)
    REMI_FIELD(QString, score)
    REMI_FIELD(QString, chips)
    REMI_FIELD(bool, inDebt)
};

/// Shows who pays whom, either for one table's round or to put the chips right after a correction.
class PaymentsModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game page has it")
    Q_PROPERTY(bool shown READ shown NOTIFY changed)
    /// This is 0 while a correction's payments are shown.
    Q_PROPERTY(int round MEMBER m_round NOTIFY changed)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(QString roundName READ roundName NOTIFY changed)
    /// This names the tie-break that decided, and anyone who is out of chips.
    Q_PROPERTY(QString remark MEMBER m_remark NOTIFY changed)
    Q_PROPERTY(QString chipsLabel READ chipsLabel NOTIFY changed)
    REMI_LIST(PaymentRow, payments)
    REMI_LIST(RoundOutcome, players)

public:
    PaymentsModel(const GameView &view, QObject *parent) : QObject(parent), m_view(view) {}

    /// Shows nothing in a game without chips.
    void showRound(int number, int tableIndex = 0);
    /// Shows the chips to hand back after a correction, or nothing if there are none.
    void showCorrections();
    Q_INVOKABLE void hide();

    [[nodiscard]] bool shown() const { return !m_title.isEmpty(); }
    [[nodiscard]] int round() const { return m_round; }
    [[nodiscard]] QString roundName() const;
    [[nodiscard]] QString chipsLabel() const;

signals:
    void changed();

private:
    const GameView &m_view;
    int m_round = 0;
    QString m_title;
    QString m_remark;
};

} // namespace remi
