#pragma once

#include "app/display/gametext.h"
#include "app/viewmodels/game/chartmodel.h"
#include "app/viewmodels/game/endmodel.h"
#include "app/viewmodels/game/scoringmodel.h"
#include "app/viewmodels/game/sheetmodel.h"

namespace remi {

/// This is the page of a game at one table.
class GameModel : public remi::ScoringModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A page makes it")
    Q_PROPERTY(remi::SheetModel *sheet MEMBER m_sheet CONSTANT)
    Q_PROPERTY(remi::ChartModel *chart MEMBER m_chart CONSTANT)
    Q_PROPERTY(remi::EndModel *end MEMBER m_end CONSTANT)
    /// This names the rules, after the game's title if it has one.
    Q_PROPERTY(QString rulesName READ rulesName NOTIFY changed)
    /// This describes the format, as in "to 500 · PCR 3", or says which total wins if there is no more to say.
    Q_PROPERTY(QString formatText READ formatOrWinning NOTIFY changed)
    /// This names what the player is looking at, such as "Round 5 of 7", "Round 3 saved" or "Game over".
    Q_PROPERTY(QString title READ title NOTIFY titleChanged)
    Q_PROPERTY(QString subtitle READ subtitle NOTIFY changed)
    /// A narrow page says this above "Who went out?", since its header has no room for it.
    Q_PROPERTY(QString lead READ lead NOTIFY titleChanged)
    // These describe the next round.
    Q_PROPERTY(QString roundText MEMBER m_roundText NOTIFY changed)
    Q_PROPERTY(QString dealText MEMBER m_dealText NOTIFY changed)
    Q_PROPERTY(QString contract MEMBER m_contract NOTIFY changed)
    /// This says who plays off, and is empty unless the round is a play-off.
    Q_PROPERTY(QString news MEMBER m_news NOTIFY changed)
    Q_PROPERTY(QList<QString> contractCards MEMBER m_contractCards NOTIFY changed)
    Q_PROPERTY(int contractCount READ contractCount NOTIFY changed)
    /// This counts the games that each player has won tonight. It is empty unless the game is a rematch.
    Q_PROPERTY(QString evening MEMBER m_evening NOTIFY changed)
    /// A rematch is offered when the game is over and its players fit at one table, which those of an imported club
    /// sheet may not.
    Q_PROPERTY(bool offersRematch READ offersRematch NOTIFY changed)

public:
    GameModel(Session &session, GameView view);

    Q_INVOKABLE void rematch();
    /// Shows a round's payments. In a game without chips, it opens the round for correction instead.
    Q_INVOKABLE void openRound(int number);

    [[nodiscard]] QString rulesName() const { return dotted({m_view.game.title(), displayName(m_view.game.rules)}); }
    [[nodiscard]] QString formatOrWinning() const;
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString subtitle() const;
    [[nodiscard]] QString lead() const;
    [[nodiscard]] bool offersRematch() const { return finished() && canRematch(m_view.game, m_view.state); }
    [[nodiscard]] int contractCount() const { return countOf(m_view.game.rules.rounds); }

signals:
    void changed();
    void titleChanged();

protected:
    void present() override;

private:
    [[nodiscard]] QString eveningText() const;

    SheetModel *m_sheet = new SheetModel(m_view, this);
    ChartModel *m_chart = new ChartModel(m_view, this);
    EndModel *m_end = new EndModel(m_view, this);
    std::optional<QHash<PlayerId, int>> m_earlierWins;
    QString m_news;
    QString m_roundText;
    QString m_dealText;
    QString m_contract;
    QStringList m_contractCards;
    QString m_evening;
};

} // namespace remi
