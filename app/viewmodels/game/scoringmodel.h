#pragma once

#include "app/display/endpreview.h"
#include "app/viewmodels/change/thisgamemodel.h"
#include "app/viewmodels/devices/sendmodel.h"
#include "app/viewmodels/entry/entrymodel.h"
#include "app/viewmodels/money/paymentsmodel.h"
#include "app/viewmodels/settings/settingsmodel.h"

namespace remi {

/// The base of the pages for a game and for a tournament. It has the entry panel, the payments, undo, the end and the
/// bin.
class ScoringModel : public remi::PageModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A base class")
    Q_PROPERTY(remi::EntryModel *entry READ entry CONSTANT)
    Q_PROPERTY(remi::PaymentsModel *payments MEMBER m_payments CONSTANT)
    Q_PROPERTY(remi::SettingsModel *settings MEMBER m_settings CONSTANT)
    Q_PROPERTY(remi::ThisGameModel *thisGame READ thisGame CONSTANT)
    Q_PROPERTY(remi::SendModel *send MEMBER m_send CONSTANT)
    Q_PROPERTY(bool finished READ finished NOTIFY gameChanged)
    Q_PROPERTY(bool hasChips READ hasChips NOTIFY gameChanged)
    Q_PROPERTY(QString note READ note NOTIFY gameChanged)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY gameChanged)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY gameChanged)
    /// What a screen reader says of the round that has just been saved. It is empty once the next one is begun.
    Q_PROPERTY(QString savedNews MEMBER m_savedNews NOTIFY savedNewsChanged)

public:
    ScoringModel(Page::Kind page, Session &session, GameView view);

    void refresh() override;
    void suspend() override { m_entry->flush(); }
    void back() override;
    [[nodiscard]] std::optional<GameId> gameToReopen() const override { return m_view.game.id; }
    [[nodiscard]] bool keepsScreenAwake() const override { return !finished(); }

    /// Takes back the last key while typing, and otherwise the last change. It gives true for a change.
    Q_INVOKABLE bool undo();
    Q_INVOKABLE void redo();
    Q_INVOKABLE void leave(const QString &name);
    Q_INVOKABLE void settleUp();
    Q_INVOKABLE [[nodiscard]] remi::EndPreview endPreview() const;
    Q_INVOKABLE void endEarly();
    Q_INVOKABLE void moveToBin();
    Q_INVOKABLE void openRules();

    void hidePayments() { m_payments->hide(); }
    /// It is made at first use, which keeps it out of the start-up.
    [[nodiscard]] ThisGameModel *thisGame();
    [[nodiscard]] EntryModel *entry() const { return m_entry; }
    [[nodiscard]] bool finished() const { return m_view.state.finished(); }
    [[nodiscard]] bool hasChips() const { return m_view.game.settings.hasChips(); }
    [[nodiscard]] QString note() const { return m_view.game.settings.note; }
    [[nodiscard]] bool canUndo() const { return m_view.log.nextUndo || m_view.game.inBin; }
    [[nodiscard]] bool canRedo() const { return m_view.log.nextRedo.has_value(); }

signals:
    void gameChanged();
    void savedNewsChanged();

protected:
    /// Brings the page's own models up to date with m_view.
    virtual void present() = 0;
    /// Shows the game after a change, with its warnings and any chips to hand back. Given the round that was
    /// saved, it shows that round's payments.
    bool adopt(Result<GameView> view, const RoundInput *saved = nullptr);
    [[nodiscard]] GameRef seen() const { return asSeen(m_view); }
    [[nodiscard]] Changer changer();

    GameView m_view;
    EntryModel *m_entry;
    PaymentsModel *m_payments;

private:
    void showSaved(const GameView &view, const RoundInput &input, bool correction);
    /// Undoes or redoes a step, and says which.
    bool reverse(Step step, bool isOfARound);

    /// Shows the game after a change, says what was done and what followed from it, and offers Undo.
    bool announce(Result<GameView> view, const QString &done);

    SettingsModel *m_settings;
    SendModel *m_send;
    ThisGameModel *m_thisGame = nullptr;
    QString m_savedNews;
};

} // namespace remi
