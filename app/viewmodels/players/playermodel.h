#pragma once

#include "app/viewmodels/shell/job.h"
#include "app/viewmodels/shell/pagemodel.h"

namespace remi {

struct RecordFigure {
    QML_VALUE_TYPE(recordFigure)
    REMI_ROW(RecordFigure)
    REMI_FIELD(QString, label)
    REMI_FIELD(QString, value)
};

struct RecordBar {
    QML_VALUE_TYPE(recordBar)
    REMI_ROW(RecordBar)
    REMI_FIELD(QString, label)
    /// This is the bar's length, from 0 to 1.
    REMI_FIELD(double, share)
    REMI_FIELD(QString, value)
};

/// Shows one part of a player's record as a few figures and a bar chart.
struct RecordCard {
    QML_VALUE_TYPE(recordCard)
    REMI_ROW(RecordCard)
    REMI_FIELD(QString, title)
    REMI_FIELD(QList<remi::RecordFigure>, figures)
    REMI_FIELD(QString, chartTitle)
    REMI_FIELD(QList<remi::RecordBar>, bars)
};

/// Shows one player's record, and lets the user rename, merge or archive them.
class PlayerModel : public remi::PageModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The leaderboard makes it")
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(bool archived MEMBER m_archived NOTIFY changed)
    Q_PROPERTY(remi::Job *job MEMBER m_job CONSTANT)
    Q_PROPERTY(remi::ListModel *cards MEMBER m_cards CONSTANT)

public:
    PlayerModel(Session &session, Player player);

    void refresh() override;

    // These give false if refused.
    Q_INVOKABLE bool rename(const QString &newName);
    Q_INVOKABLE bool mergeInto(const QString &other);
    Q_INVOKABLE void toggleArchived();

    [[nodiscard]] QString name() const { return m_player.name; }

signals:
    void changed();

private:
    bool become(const Result<Player> &player);

    Player m_player;
    bool m_archived = false;
    Job *m_job;
    ListOf<RecordCard> *m_cards = new ListOf<RecordCard>(this);
};

} // namespace remi
