#pragma once

#include "app/viewmodels/shell/pagemodel.h"

namespace remi {

struct BoxRow {
    QML_VALUE_TYPE(boxRow)
    REMI_ROW(BoxRow)
    /// This is empty for a heading, which cannot be ticked.
    REMI_FIELD(QString, key)
    REMI_FIELD(QString, label)
    REMI_FIELD(QString, detail)
    REMI_FIELD(QString, amount)
    REMI_FIELD(bool, ticked)
};

/// Shows a tournament's cash box, on a page of its own or beside the result, and takes the director's ticks.
class CashBoxModel : public remi::PageModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A page makes it")
    REMI_LIST(BoxRow, rows)
    /// This is what the box holds by the ticks. It is empty where nothing is paid in.
    Q_PROPERTY(QString left MEMBER m_left NOTIFY changed)
    /// This names what is still to change hands, and is empty once all has.
    Q_PROPERTY(QString outstanding MEMBER m_outstanding NOTIFY changed)

public:
    CashBoxModel(Session &session, GameId game) : PageModel(Page::CashBox, session), m_game(game) {}

    void refresh() override;
    void follow(const GameView &view);
    Q_INVOKABLE void toggle(const QString &key);

signals:
    void changed();

private:
    GameId m_game;
    QString m_left;
    QString m_outstanding;
};

} // namespace remi
