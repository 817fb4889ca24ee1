#pragma once

#include "app/display/tallyrows.h"
#include "app/viewmodels/shell/listmodel.h"
#include "model/entry/draft.h"

namespace remi {

/// Counting the entry panel's active field by tapping its cards.
class TallyModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The entry panel has it")
    /// The active field holds card points.
    Q_PROPERTY(bool possible READ isPossible NOTIFY changed)
    /// The rank keys stand in for the keypad.
    Q_PROPERTY(bool active READ isActive NOTIFY changed)
    /// The user asked for the rank keys. Otherwise they came with a counted field, and a digit key types over it.
    Q_PROPERTY(bool wanted MEMBER m_wanted NOTIFY changed)
    Q_PROPERTY(bool melding READ isMelding NOTIFY changed)
    Q_PROPERTY(bool empty READ isEmpty NOTIFY changed)
    Q_PROPERTY(remi::ListModel *groups MEMBER m_groups CONSTANT)
    /// The readings to choose from, where they differ in points.
    Q_PROPERTY(QList<QString> options MEMBER m_options NOTIFY changed)
    Q_PROPERTY(int chosenOption MEMBER m_chosenOption NOTIFY changed)

public:
    TallyModel(const RuleSet &rules, QObject *parent) : QObject(parent), m_rules(rules) {}

    /// Turns to the draft's active field. Coming to one that was counted by cards opens them, unless a phone sent it.
    void follow(const std::optional<Draft> &draft);

    Q_INVOKABLE void toggle();
    /// "A" to "K", or "X".
    Q_INVOKABLE void add(const QString &rank);
    Q_INVOKABLE void remove(int group, int index);
    Q_INVOKABLE void removeLast();
    Q_INVOKABLE void startGroup();
    Q_INVOKABLE void choose(int option);

    [[nodiscard]] bool isPossible() const { return m_cursor && m_cursor->field != Field::Points; }
    [[nodiscard]] bool isActive() const { return (m_wanted || m_offered) && isPossible(); }
    [[nodiscard]] bool isMelding() const { return m_cursor && m_cursor->field == Field::Melded; }
    [[nodiscard]] bool isEmpty() const { return cardsIn(m_tally).empty(); }

signals:
    void changed();
    void edited(const remi::Tally &tally);

private:
    void edit(const Tally &tally);
    void show();

    const RuleSet &m_rules;
    std::optional<Cursor> m_cursor;
    Tally m_tally{CardGroup{}};
    bool m_wanted = false;
    bool m_offered = false;
    ListOf<GroupRow> *m_groups = new ListOf<GroupRow>(this);
    QStringList m_options;
    int m_chosenOption = -1;
};

} // namespace remi
