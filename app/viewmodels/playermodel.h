#pragma once

#include "app/viewmodels/job.h"
#include "app/viewmodels/pagemodel.h"

namespace remi {

/// One player's record, and renaming, merging and archiving them.
class PlayerModel : public remi::PageModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The leaderboard makes it")
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(bool archived MEMBER m_archived NOTIFY changed)
    Q_PROPERTY(remi::Job *job MEMBER m_job CONSTANT)
    /// Each has a title, figures and bars.
    Q_PROPERTY(remi::RowModel *cards MEMBER m_cards CONSTANT)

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
    RowModel *m_cards = new RowModel(this);
};

} // namespace remi
