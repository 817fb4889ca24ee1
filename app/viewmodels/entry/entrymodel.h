#pragma once

#include "app/service/games.h"
#include "app/viewmodels/entry/draftkeeper.h"
#include "app/viewmodels/entry/entryrows.h"
#include "app/viewmodels/entry/tallymodel.h"

namespace remi {

/// Typing one table's round, or a correction to one.
class EntryModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game page has it")
    /// Who can be picked under "Who went out?".
    Q_PROPERTY(remi::ListModel *candidates MEMBER m_candidates CONSTANT)
    Q_PROPERTY(bool asksWhoWentOut READ asksWhoWentOut NOTIFY changed)
    Q_PROPERTY(bool open READ isOpen NOTIFY openChanged)
    /// A half-typed round is waiting while the panel is closed.
    Q_PROPERTY(bool parked READ isParked NOTIFY changed)
    Q_PROPERTY(bool correcting READ isCorrecting NOTIFY changed)
    Q_PROPERTY(remi::ListModel *rows MEMBER m_rows CONSTANT)
    /// The totals as they will be once the round is saved.
    Q_PROPERTY(QList<remi::StandingRow> totals READ totals NOTIFY changed)
    Q_PROPERTY(remi::TallyModel *tally MEMBER m_tally CONSTANT)
    /// The rule set's bonuses, in words.
    Q_PROPERTY(QList<QString> bonuses READ bonuses CONSTANT)
    /// "Sent by Ana and Bo"; empty while no phone has.
    Q_PROPERTY(QString senders READ senders NOTIFY changed)
    Q_PROPERTY(QString heading READ heading NOTIFY changed)
    Q_PROPERTY(QList<QString> columns READ columns NOTIFY changed)
    Q_PROPERTY(bool hasMelds READ hasMelds NOTIFY changed)
    Q_PROPERTY(bool scoreOnly READ scoreOnly WRITE setScoreOnly NOTIFY changed)
    Q_PROPERTY(bool takesSign READ takesSign NOTIFY changed)
    /// Every field is filled, so the main button saves.
    Q_PROPERTY(bool complete READ isComplete NOTIFY changed)
    Q_PROPERTY(bool doubted READ isDoubted NOTIFY changed)
    Q_PROPERTY(QString roundDoubt READ roundDoubt NOTIFY changed)
    /// The round's rate; 0 where it cannot be set.
    Q_PROPERTY(int pcr READ pcr NOTIFY changed)

public:
    EntryModel(Session &session, const GameView &view, QObject *parent);

    /// Turns to a table of the next round, or with 0 to none, and takes up what was being typed for it.
    void turnTo(int table);
    /// Fits what is being typed to the game, which has changed.
    void followGame();
    /// Takes in what phones have sent. The first entry for the table opens the panel, and so does the last.
    void followPhones();
    [[nodiscard]] const std::vector<Entry> &sent() const { return m_sent; }
    /// Opens the next round with the numbers of one that was undone.
    void reopen(const Round &round, const Table &table);
    /// Takes back the last key, or closes a correction. False if that leaves Undo to the game.
    bool undoKey();
    /// Whether undo or redo would lose typed numbers. If so, it tells the user.
    bool guardsNumbers();
    void flush() { m_keeper.flush(Patience::Wait); }

    /// `row` went out; -1 for nobody. Opens the panel if it is closed.
    Q_INVOKABLE void chooseWentOut(int row);
    /// Opens the panel on the parked round, or on an empty one.
    Q_INVOKABLE void resume();
    Q_INVOKABLE void correct(int round, int seat);
    /// Parks a new round that has numbers in it, and drops anything else.
    Q_INVOKABLE void close();
    Q_INVOKABLE void discard();

    /// One character, or "\b" for Backspace.
    Q_INVOKABLE void type(const QString &key);
    /// Tells the user that this key of the keyboard was not taken.
    Q_INVOKABLE void refuseKey(int key, int modifiers);
    Q_INVOKABLE void select(int row, int field);
    /// Moves a field forward or back. False at either end.
    Q_INVOKABLE bool step(int direction);
    /// -1 is the cursor's row.
    Q_INVOKABLE void toggleSatOut(int row);
    Q_INVOKABLE bool setPcr(const QString &typed);
    Q_INVOKABLE void addBonus(int row, int bonus);
    /// Sets the sum of a row's bonuses and penalties; blank is none.
    Q_INVOKABLE bool setAdjustment(int row, const QString &typed);
    /// Next, or Save when no field is empty.
    Q_INVOKABLE void advance();

    [[nodiscard]] bool asksWhoWentOut() const { return m_view.game.rules.hasCards() && !scoreOnly(); }
    /// The table turned to, for as long as it has not reported.
    [[nodiscard]] const OpenTable *openTable() const;
    [[nodiscard]] bool isOpen() const { return m_open; }
    [[nodiscard]] bool isParked() const { return m_draft && !m_open; }
    [[nodiscard]] bool isCorrecting() const { return m_draft && m_draft->correcting; }
    [[nodiscard]] int round() const { return m_draft ? m_draft->round : 0; }
    [[nodiscard]] QList<StandingRow> totals() const;
    [[nodiscard]] QString senders() const;
    [[nodiscard]] QString heading() const;
    [[nodiscard]] QStringList columns() const;
    [[nodiscard]] QStringList bonuses() const;
    [[nodiscard]] bool hasMelds() const { return m_view.game.rules.scoring == Scoring::MeldedMinusHand; }
    [[nodiscard]] bool scoreOnly() const;
    void setScoreOnly(bool on);
    [[nodiscard]] bool takesSign() const { return m_draft && m_draft->cursor.field == Field::Points; }
    [[nodiscard]] bool isComplete() const { return m_draft && !nextEmptyField(*m_draft); }
    [[nodiscard]] bool isDoubted() const { return !m_doubts.empty(); }
    [[nodiscard]] QString roundDoubt() const;
    [[nodiscard]] int pcr() const;

signals:
    void changed();
    void openChanged();
    void sentChanged();
    /// `input` has the round's number.
    void saved(const remi::GameView &view, const remi::RoundInput &input, bool correction);

private:
    [[nodiscard]] int slot() const { return isCorrecting() ? correctionSlot : m_table; }
    [[nodiscard]] std::optional<Draft> fitted(const std::optional<Draft> &draft) const;
    [[nodiscard]] std::vector<Doubt> currentDoubts() const;
    [[nodiscard]] std::vector<Entry> sentForTable() const;
    void readSent();
    void takeUp(std::optional<Draft> draft, bool open);
    void begin(std::optional<Draft> draft, bool open);
    void edit(Draft draft);
    void moveTo(Cursor cursor);
    void revealDoubts();
    void save();
    void show();

    Session &m_session;
    const GameView &m_view;
    DraftKeeper m_keeper;
    int m_table = 1;
    std::optional<Draft> m_draft;
    std::vector<Draft> m_earlierDrafts;
    /// The rows as an undo brought them back. Redo has these numbers, so they are safe to drop.
    std::vector<DraftRow> m_undoneRows;
    /// By every table of the next round.
    std::vector<Entry> m_sent;
    bool m_open = false;
    /// Those on show. They wait for a pause, so that none appears in mid-number.
    std::vector<Doubt> m_doubts;
    QTimer m_pause;
    ListOf<PlayerRow> *m_candidates = new ListOf<PlayerRow>(this);
    ListOf<EntryRow> *m_rows = new ListOf<EntryRow>(this);
    TallyModel *m_tally = new TallyModel(m_view.game.rules, this);
};

} // namespace remi
