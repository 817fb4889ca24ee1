#pragma once

#include "model/game/game.h"

#include <QJsonObject>

// The change log and a game's parts both hold entries and events in this form, so it must stay readable, and an entry
// or event that can be written today must always be written alike. It is not for a user's file, since nothing is
// checked.

namespace remi {

[[nodiscard]] QJsonObject entryToJson(const Entry &entry);
[[nodiscard]] Entry entryFromJson(const QJsonValue &json);
[[nodiscard]] QJsonObject eventToJson(const RosterEvent &event);
[[nodiscard]] RosterEvent eventFromJson(const QJsonValue &json);

} // namespace remi
