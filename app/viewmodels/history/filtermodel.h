#pragma once

#include "app/viewmodels/shell/session.h"

namespace remi {

/// Chooses the games that a list or a leaderboard is about.
class FilterModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A page has it")
    /// The first choice in each list stands for all. The lists are empty until loadChoices() has been called.
    Q_PROPERTY(QList<QString> kindNames MEMBER m_kindNames NOTIFY choicesChanged)
    Q_PROPERTY(QList<QString> playerNames MEMBER m_playerNames NOTIFY choicesChanged)
    Q_PROPERTY(int kind MEMBER m_kind NOTIFY changed)
    Q_PROPERTY(int player MEMBER m_player NOTIFY changed)
    Q_PROPERTY(QString search MEMBER m_search NOTIFY changed)
    /// These hold a date or a year, as it was typed.
    Q_PROPERTY(QString from MEMBER m_from NOTIFY changed)
    Q_PROPERTY(QString to MEMBER m_to NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)

public:
    FilterModel(Session &session, QObject *parent) : QObject(parent), m_session(session) {}

    Q_INVOKABLE void loadChoices();

    [[nodiscard]] GameFilter filter() const;
    /// Describes the filter that is in force. A date that is only half typed is left out.
    [[nodiscard]] QString summary() const;

signals:
    void changed();
    void choicesChanged();

private:
    Session &m_session;
    QStringList m_kinds;
    QStringList m_kindNames;
    std::vector<Player> m_players;
    QStringList m_playerNames;
    int m_kind = 0;
    int m_player = 0;
    QString m_search;
    QString m_from;
    QString m_to;
};

} // namespace remi
