#pragma once

#include "app/viewmodels/players/playerrecord.h"
#include "app/viewmodels/shell/job.h"
#include "app/viewmodels/shell/pagemodel.h"

namespace remi {

/// Shows one player's record, and lets the user rename, merge or archive them.
class PlayerModel : public remi::PageModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The league makes it")
    Q_PROPERTY(remi::PlayerRow player READ player NOTIFY changed)
    Q_PROPERTY(QString subtitle READ subtitle NOTIFY changed)
    Q_PROPERTY(bool archived MEMBER m_archived NOTIFY changed)
    Q_PROPERTY(remi::Job *job MEMBER m_job CONSTANT)
    Q_PROPERTY(QList<QString> kindNames READ kindNames NOTIFY changed)
    /// The contracts and the last tiles are those of this kind of game.
    Q_PROPERTY(int shownKind MEMBER m_kind NOTIFY changed)
    Q_PROPERTY(QList<remi::LabelledFigure> tiles READ tiles NOTIFY changed)
    Q_PROPERTY(QList<remi::ContractBars> contracts READ contracts NOTIFY changed)
    Q_PROPERTY(QList<remi::RecentPlace> places READ places NOTIFY changed)
    REMI_LIST(RivalRow, rivals)
    REMI_LIST(PlayedGameRow, games)
    Q_PROPERTY(QString footnote READ footnote NOTIFY changed)
    /// These are the players who could be the same person. The list is empty until loadNamesakes() has been called.
    Q_PROPERTY(QList<QString> namesakes MEMBER m_namesakes NOTIFY namesakesChanged)
    /// These are the players whose merge into this one can be taken back.
    Q_PROPERTY(QList<QString> merged MEMBER m_merged NOTIFY changed)

public:
    /// `standing` says where the player stands in that league.
    PlayerModel(Session &session, Player player, LeagueRules league = {}, QString standing = {});

    void refresh() override;

    // These two give false if refused.
    Q_INVOKABLE bool rename(const QString &newName);
    Q_INVOKABLE bool mergeInto(const QString &other);
    Q_INVOKABLE void unmerge(const QString &name);
    Q_INVOKABLE void loadNamesakes();
    Q_INVOKABLE void toggleArchived();
    Q_INVOKABLE void openHistory();

    [[nodiscard]] PlayerRow player() const { return lonePlayerRow(m_player.name, m_player.colour); }
    [[nodiscard]] QString subtitle() const;
    [[nodiscard]] QStringList kindNames() const;
    [[nodiscard]] QList<LabelledFigure> tiles() const { return m_record.tiles + kindOnShow().tiles; }
    [[nodiscard]] QList<ContractBars> contracts() const { return kindOnShow().contracts; }
    [[nodiscard]] QList<RecentPlace> places() const { return m_record.places; }
    [[nodiscard]] QString footnote() const { return m_record.footnote; }

signals:
    void changed();
    void namesakesChanged();

private:
    bool become(const Result<Player> &player);
    [[nodiscard]] PlayerRecord::Kind kindOnShow() const;

    Player m_player;
    LeagueRules m_league;
    QString m_standing;
    bool m_archived = false;
    Job *m_job;
    PlayerRecord m_record;
    int m_kind = 0;
    QStringList m_namesakes;
    QStringList m_merged;
};

} // namespace remi
