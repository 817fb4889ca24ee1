#pragma once

#include "app/viewmodels/play/rostermodel.h"
#include "app/viewmodels/shell/pagemodel.h"
#include "model/game/setup.h"

namespace remi {

/// Adds a finished game of which only the players, the date and the totals are known.
class PaperGameModel : public remi::PageModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator makes it")
    Q_PROPERTY(remi::RosterModel *roster MEMBER m_roster CONSTANT)
    Q_PROPERTY(QList<QString> ruleSets READ ruleSets CONSTANT)
    Q_PROPERTY(int ruleSet MEMBER m_ruleSet NOTIFY changed)
    Q_PROPERTY(QString date MEMBER m_date NOTIFY changed)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)

public:
    explicit PaperGameModel(Session &session);

    void back() override;

    Q_INVOKABLE QString totalOf(const QString &name) const { return m_totals.value(name); }
    Q_INVOKABLE void setTotal(const QString &name, const QString &typed) { m_totals[name] = typed; }
    Q_INVOKABLE void save();

    [[nodiscard]] QStringList ruleSets() const;

signals:
    void changed();

private:
    [[nodiscard]] Result<GameSetup> typedSetup() const;
    void record(QDate date);

    RosterModel *m_roster;
    std::vector<RuleSet> m_ruleSets;
    int m_ruleSet = 0;
    QString m_date;
    QString m_title;
    QHash<QString, QString> m_totals;
};

} // namespace remi
