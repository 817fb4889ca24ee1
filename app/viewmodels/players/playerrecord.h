#pragma once

#include "app/viewmodels/league/leaguerows.h"

namespace remi {

struct RecentPlace {
    QML_VALUE_TYPE(recentPlace)
    REMI_ROW(RecentPlace)
    REMI_FIELD(int, place)
    REMI_FIELD(bool, won)
    /// This runs from 0 for first place to 1 for the worst of those that are shown.
    REMI_FIELD(double, depth)
    REMI_FIELD(double, nextDepth)
};

/// A player's average for one contract, beside that of everyone in the same games.
struct ContractBars {
    QML_VALUE_TYPE(contractBars)
    REMI_ROW(ContractBars)
    /// This has the number of cards in each meld.
    REMI_FIELD(QList<int>, melds)
    REMI_FIELD(QString, own)
    REMI_FIELD(QString, table)
    /// These are the bars' heights, from 0 to 1.
    REMI_FIELD(double, ownShare)
    REMI_FIELD(double, tableShare)
    REMI_FIELD(QString, spoken)
};

struct RivalRow {
    QML_VALUE_TYPE(rivalRow)
    REMI_ROW(RivalRow)
    REMI_FIELD(QString, name)
    REMI_FIELD(int, ahead)
    REMI_FIELD(int, behind)
};

struct PlayedGameRow {
    QML_VALUE_TYPE(playedGameRow)
    REMI_ROW(PlayedGameRow)
    REMI_FIELD(int, gameId)
    REMI_FIELD(QString, title)
    REMI_FIELD(QString, day)
    REMI_FIELD(QString, total)
    REMI_FIELD(int, place)
    REMI_FIELD(bool, won)
};

/// All that a player's page shows of their games.
struct PlayerRecord {
    /// Scores from different kinds of game are never mixed, so the page shows one kind at a time.
    struct Kind {
        QString name;
        QList<LabelledFigure> tiles;
        QList<ContractBars> contracts;
    };

    QList<LabelledFigure> tiles;
    /// The kind that they have played most comes first.
    std::vector<Kind> kinds;
    /// The latest is last.
    QList<RecentPlace> places;
    QList<RivalRow> rivals;
    /// The latest is first.
    QList<PlayedGameRow> games;
    /// This tells of the present streak and of the chips.
    QString footnote;
};

/// Sums up the player's games in that league.
Task<PlayerRecord> gatherRecord(Store &store, PlayerId id, LeagueRules league, Progress &progress);

} // namespace remi
