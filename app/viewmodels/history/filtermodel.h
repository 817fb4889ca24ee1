#pragma once

#include "app/service/leagues.h"
#include "app/viewmodels/shell/session.h"

namespace remi {

/// Chooses the games that the history or a league is about.
class FilterModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A page has it")
    /// These two are empty until loadChoices() has been called. The first kind stands for all.
    Q_PROPERTY(QList<QString> kindNames MEMBER m_kindNames NOTIFY choicesChanged)
    Q_PROPERTY(QList<QString> playerNames MEMBER m_playerNames NOTIFY choicesChanged)
    Q_PROPERTY(QList<QString> periodNames READ periodNames CONSTANT)
    /// These two are indexes into the names. A period of the user's own has -1.
    Q_PROPERTY(int kind READ kind WRITE setKind NOTIFY shownChanged)
    Q_PROPERTY(int period READ period WRITE setPeriod NOTIFY shownChanged)
    /// These three are empty while they let every game through.
    Q_PROPERTY(QString kindName READ kindName NOTIFY shownChanged)
    Q_PROPERTY(QString player READ player WRITE setPlayer NOTIFY shownChanged)
    Q_PROPERTY(QString periodName READ periodName NOTIFY shownChanged)
    /// These two hold the ends of the period as they would be typed.
    Q_PROPERTY(QString from READ from NOTIFY shownChanged)
    Q_PROPERTY(QString until READ until NOTIFY shownChanged)
    Q_PROPERTY(QString search READ search WRITE setSearch NOTIFY shownChanged)
    Q_PROPERTY(bool narrows READ narrows NOTIFY shownChanged)

public:
    FilterModel(Session &session, QObject *parent);

    Q_INVOKABLE void loadChoices();
    /// Takes dates, years or empty texts as they were typed. It gives false if they are refused.
    Q_INVOKABLE bool setDates(const QString &from, const QString &until);
    Q_INVOKABLE void clear() { set({}); }

    void set(const LeagueRules &rules, const std::optional<Player> &player = {});
    [[nodiscard]] const LeagueRules &rules() const { return m_rules; }
    [[nodiscard]] GameFilter filter() const;

    [[nodiscard]] QStringList periodNames() const;
    [[nodiscard]] int kind() const { return indexOf(m_kinds, m_rules.kind); }
    void setKind(int index);
    [[nodiscard]] int period() const;
    void setPeriod(int index);
    [[nodiscard]] QString kindName() const;
    [[nodiscard]] QString player() const { return m_player ? m_player->name : QString(); }
    void setPlayer(const QString &name);
    [[nodiscard]] QString periodName() const;
    [[nodiscard]] QString from() const { return m_rules.from.toString(Qt::ISODate); }
    [[nodiscard]] QString until() const { return m_rules.to.toString(Qt::ISODate); }
    [[nodiscard]] QString search() const { return m_rules.search; }
    void setSearch(const QString &search);
    [[nodiscard]] bool narrows() const;

signals:
    /// Other games pass the filter now.
    void changed();
    void choicesChanged();
    void shownChanged();

private:
    [[nodiscard]] std::vector<std::pair<QDate, QDate>> periods() const;

    Session &m_session;
    QStringList m_kinds;
    QStringList m_kindNames;
    QStringList m_playerNames;
    LeagueRules m_rules;
    std::optional<Player> m_player;
};

} // namespace remi
