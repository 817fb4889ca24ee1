#pragma once

#include "app/service/gamelists.h"

namespace remi {

/// Draws an evening for a group chat, as a PNG: who won each game, a table by the league's points, and who pays whom.
/// It needs a QGuiApplication.
[[nodiscard]] Result<QByteArray> eveningPicture(Store &store, const Evening &evening);

} // namespace remi
