#pragma once

#include "app/viewmodels/shell/listmodel.h"
#include "model/rules/ruleset.h"

namespace remi {

/// Cards that would make one meld of a contract.
struct MeldSample {
    QML_VALUE_TYPE(meldSample)
    REMI_ROW(MeldSample)
    REMI_FIELD(QString, words)
    REMI_FIELD(QList<QString>, cards)
    REMI_FIELD(bool, canShrink)
    REMI_FIELD(bool, canGrow)
};

/// One round of the house rules.
struct ContractLine {
    QML_VALUE_TYPE(contractLine)
    REMI_ROW(ContractLine)
    REMI_FIELD(QString, words)
    /// These cards would meet the whole contract. An empty item stands between two melds.
    REMI_FIELD(QList<QString>, cards)
    REMI_FIELD(QList<remi::MeldSample>, melds)
    REMI_FIELD(int, deal)
    /// This says what the original deals, if that is different.
    REMI_FIELD(QString, was)
    REMI_FIELD(bool, allCards)
    REMI_FIELD(bool, hasRoom)

    /// A Repeater over the length of `melds` may ask for a meld that has just gone, and then gets an empty one.
    Q_INVOKABLE remi::MeldSample meldAt(int index) const { return melds.value(index); }
};

/// Builds the contracts of house rules by taps. Every function takes the index of a round.
class ContractsModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor of the rules has it")
    REMI_LIST(ContractLine, lines)
    Q_PROPERTY(bool hasRoom READ hasRoom NOTIFY shown)

public:
    using QObject::QObject;

    void show(const RuleSet &rules, const RuleSet &original);

    Q_INVOKABLE void addMeld(int round, bool isRun);
    Q_INVOKABLE void removeMeld(int round, int meld);
    Q_INVOKABLE void resizeMeld(int round, int meld, int step);
    Q_INVOKABLE void changeDeal(int round, int step);
    Q_INVOKABLE void setAllCards(int round, bool all);
    Q_INVOKABLE void move(int round, int step);
    Q_INVOKABLE void remove(int round);
    /// Adds a round like the last.
    Q_INVOKABLE void add();

    [[nodiscard]] bool hasRoom() const { return countOf(m_rules.rounds) < maxContracts; }

signals:
    void shown();
    void added();
    void edited(const remi::RuleSet &rules);

private:
    void edit(const std::function<void(std::vector<RoundRule> &)> &change);

    RuleSet m_rules;
};

} // namespace remi
