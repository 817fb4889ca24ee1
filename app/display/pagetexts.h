#pragma once

#include "app/display/gamerows.h"
#include "model/game/play.h"

// These hold the sentences of the pages on which a game or a club night is scored.

namespace remi {

/// Tells how a game came out. It is empty until the game is over.
struct Outcome {
    REMI_ROW(Outcome)
    REMI_FIELD(QString, headline)
    REMI_FIELD(QString, detail)
};

struct GameTexts {
    REMI_ROW(GameTexts)
    /// This names the rules, after the game's title if it has one.
    REMI_FIELD(QString, rulesName)
    /// This describes the format, as in "to 500 · 3 chips a point", or says which total wins if there is no more to
    /// say.
    REMI_FIELD(QString, format)
    REMI_FIELD(QString, subtitle)
    REMI_FIELD(remi::RoundHeading, next)
    REMI_FIELD(remi::Outcome, outcome)
    /// This counts the games that each player has won tonight. It is empty unless the game is a rematch.
    REMI_FIELD(QString, evening)
    /// This says how the game is won, as in "After 7 rounds the lowest total wins".
    REMI_FIELD(QString, aim)
};

/// The director's page and the wall both show these.
struct NightTexts {
    REMI_ROW(NightTexts)
    REMI_FIELD(QString, title)
    REMI_FIELD(QString, subtitle)
    /// This is as much of the subtitle as fits a phone.
    REMI_FIELD(QString, briefSubtitle)
    /// This names the round, or the winner once there is one.
    REMI_FIELD(QString, headline)
    REMI_FIELD(QString, progress)
    /// This names the table that everyone is waiting for, if there is one.
    REMI_FIELD(QString, waiting)
    /// These two describe the stage whose tables are listed.
    REMI_FIELD(QString, stageTitle)
    REMI_FIELD(QString, stageSummary)
    /// This announces a newly seated round of a knock-out. It is empty once a table has reported.
    REMI_FIELD(QString, news)
    /// This says what the standings add up to, or how they are ranked.
    REMI_FIELD(QString, fieldRemark)
    /// This explains the mark on a score that is filled in, if there is any.
    REMI_FIELD(QString, filledLegend)
    REMI_FIELD(remi::Outcome, outcome)
};

/// `earlierWins` counts the wins in the run of rematches that led to this game, if it is a rematch.
[[nodiscard]] GameTexts gameTexts(const GameView &view, const std::optional<QHash<PlayerId, int>> &earlierWins);
[[nodiscard]] NightTexts nightTexts(const GameView &view, int shownStage);

/// Says that a round is saved or corrected, and how those who played it now stand.
[[nodiscard]] QString savedText(const GameView &view, const RoundInput &input, bool correction);

} // namespace remi
