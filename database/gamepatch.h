#pragma once

#include "model/game/game.h"

#include <QJsonObject>

namespace remi {

/// Returns the parts of `to` that differ from `from`. The change log stores patches, so old ones must stay readable.
[[nodiscard]] QJsonObject patchBetween(const Game &from, const Game &to);

[[nodiscard]] Settings patchedSettings(const Settings &settings, const QJsonObject &patch);
/// A seat that the patch adds has a player id but no name: load the game again after storing it.
[[nodiscard]] Game patched(Game game, const QJsonObject &patch);

} // namespace remi
