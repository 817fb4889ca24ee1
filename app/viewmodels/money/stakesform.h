#pragma once

#include "app/display/paymentrows.h"
#include "app/viewmodels/shell/listmodel.h"
#include "app/viewmodels/shell/session.h"
#include "model/game/change.h"

namespace remi {

struct StakesTexts {
    QML_VALUE_TYPE(stakesTexts)
    REMI_ROW(StakesTexts)
    /// A knock-out cannot be played for nothing.
    REMI_FIELD(bool, needsChips)
    /// Money takes one number, unless the rate rises or there are stacks. Then it takes the rate and a chip's worth.
    REMI_FIELD(bool, asksChipWorth)
    REMI_FIELD(bool, rises)
    REMI_FIELD(bool, asksAboutRoundsSoFar)
    /// This follows the number, as in "kr a point".
    REMI_FIELD(QString, unit)
    /// This says what a round would cost, or else what is wrong with the number.
    REMI_FIELD(QString, example)
    REMI_FIELD(bool, refused)
    REMI_FIELD(QString, confirm)
};

/// Asks what a table plays for, when a game is set up or later.
class StakesForm : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A page has it")
    Q_PROPERTY(remi::Session *session MEMBER m_session CONSTANT)
    Q_PROPERTY(Kind kind MEMBER m_kind NOTIFY edited)
    // These three hold the text as it was typed.
    Q_PROPERTY(QString ladder MEMBER m_ladder NOTIFY edited)
    Q_PROPERTY(QString levelRounds MEMBER m_levelRounds NOTIFY edited)
    Q_PROPERTY(QString money MEMBER m_money NOTIFY edited)
    Q_PROPERTY(bool allRounds MEMBER m_allRounds NOTIFY edited)
    Q_PROPERTY(remi::StakesTexts texts MEMBER m_texts NOTIFY described)
    /// These are what the rounds so far would come to.
    REMI_LIST(PaymentRow, payments)

public:
    enum Kind { Nothing, ForChips, ForMoney };
    Q_ENUM(Kind)

    /// `game` gives the game as it stands, which may have no seats yet. `apply` gives false for a refusal.
    StakesForm(Session &session, std::function<Game()> game, std::function<bool(const GameChange &)> apply,
               QObject *parent);

    /// Starts from the stakes that the game has.
    Q_INVOKABLE void fill();
    /// Moves the number one step up or down.
    Q_INVOKABLE void step(int direction);
    Q_INVOKABLE bool submit();

signals:
    void edited();
    void described();

private:
    /// A changed ladder starts at its first step, so the form leaves out the steps that have been played.
    [[nodiscard]] std::vector<int> stepsToCome() const;
    [[nodiscard]] bool rises() const;
    [[nodiscard]] bool asksChipWorth() const { return m_kind == ForMoney && (rises() || m_game.settings.hasStacks()); }
    [[nodiscard]] Result<int> typedMoney() const;
    /// Gives settings that have the typed stakes and nothing else.
    [[nodiscard]] Result<Settings> typedStakes() const;
    [[nodiscard]] GameChange changeTo(const Settings &stakes) const;
    [[nodiscard]] QList<PaymentRow> paymentsAt(const Settings &stakes) const;
    void describe();

    Session *m_session;
    std::function<Game()> m_currentGame;
    std::function<bool(const GameChange &)> m_apply;
    Game m_game;
    GameState m_state;
    Kind m_kind = Nothing;
    QString m_ladder;
    QString m_levelRounds;
    QString m_money;
    bool m_allRounds = false;
    StakesTexts m_texts;
};

} // namespace remi
