#pragma once

#include "model/entry/entry.h"

class QJsonObject;

namespace remi {

class JsonField;

constexpr int maxTarget = 99'999;
constexpr int maxRounds = 999;
constexpr int maxPcr = 100'000;
constexpr int maxStack = 1'000'000'000;
constexpr int maxEntrants = 512;

enum class Format { Endless, Target, Rounds, KnockOut };

/// What the table chose for one game, apart from its rule set and its players. A Game and a GameSetup both hold this.
struct Settings {
    Format format = Format::Endless;
    /// Depending on the format, this is the target, the number of rounds or the starting stack.
    int goal = 0;
    /// The steps by which the PCR rises. It is empty in a game without chips.
    std::vector<int> ladder;
    /// The number of rounds that are played on each step of the ladder.
    int levelRounds = 1;
    /// The prize for each place, beginning with the winner's.
    std::vector<int> prizes;
    SeatId firstDealer = 0;
    QString note;

    [[nodiscard]] bool hasChips() const { return !ladder.empty(); }
    [[nodiscard]] bool hasStacks() const { return format == Format::KnockOut; }
    bool operator==(const Settings &) const = default;
};

/// The one stored form of the settings. Each key names a column of the games table, a field in the undo log and a
/// field in the JSON export, so none of those has a list of the settings.
[[nodiscard]] QJsonObject settingsToJson(const Settings &settings);
/// The part of settingsToJson(to) that differs from the settings `from`.
[[nodiscard]] QJsonObject changedSettings(const Settings &from, const Settings &to);
/// The error names the path of any field that is of the wrong kind.
[[nodiscard]] Result<Settings> settingsFromJson(const JsonField &json);

[[nodiscard]] Result<> checkSettings(const Settings &settings);
[[nodiscard]] Result<> checkPcr(int pcr);

/// The ladder's rate for round `number`. A game without chips has none.
[[nodiscard]] std::optional<int> ladderRate(const Settings &settings, int number);
/// The name by which files and scripts know a format, such as "knock-out".
[[nodiscard]] QString formatName(Format format);

} // namespace remi
