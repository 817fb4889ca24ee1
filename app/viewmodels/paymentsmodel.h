#pragma once

#include "app/service/games.h"
#include "app/viewmodels/rowmodel.h"

namespace remi {

/// Who pays whom: for one table's round, or to put the chips right after a correction.
class PaymentsModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game page has it")
    Q_PROPERTY(bool shown READ shown NOTIFY changed)
    /// 0 for a correction's payments.
    Q_PROPERTY(int round MEMBER m_round NOTIFY changed)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    /// The tie-break that decided, and who is out.
    Q_PROPERTY(QString remark MEMBER m_remark NOTIFY changed)
    Q_PROPERTY(QString chipsLabel READ chipsLabel NOTIFY changed)
    Q_PROPERTY(remi::RowModel *payments MEMBER m_payments CONSTANT)
    /// Each player's score for the round, and chips after it.
    Q_PROPERTY(remi::RowModel *players MEMBER m_players CONSTANT)

public:
    PaymentsModel(const GameView &view, QObject *parent) : QObject(parent), m_view(view) {}

    /// Shows nothing in a game without chips.
    void showRound(int number, int tableIndex = 0);
    /// The view's corrections; nothing if it has none.
    void showCorrections();
    Q_INVOKABLE void hide();

    [[nodiscard]] bool shown() const { return !m_title.isEmpty(); }
    [[nodiscard]] int round() const { return m_round; }
    [[nodiscard]] QString chipsLabel() const;

signals:
    void changed();

private:
    const GameView &m_view;
    int m_round = 0;
    QString m_title;
    QString m_remark;
    RowModel *m_payments = new RowModel(this);
    RowModel *m_players = new RowModel(this);
};

} // namespace remi
