#pragma once

#include "app/service/sharing.h"

#include <QJsonObject>

// A phone's own entry, on its way in and back.

namespace remi::live {

/// The fields that the page is to show.
[[nodiscard]] QJsonArray fieldsJson(const RuleSet &rules);
/// What a half-typed entry comes to: the page does no sums.
[[nodiscard]] Result<QJsonObject> previewOf(const GameView &view, SeatId seat, const QJsonObject &body);
[[nodiscard]] Result<Entry> entryIn(const RuleSet &rules, SeatId seat, const QJsonObject &body);

[[nodiscard]] QJsonObject deliveryJson(Delivery delivery, int round);
/// For an entry that was meant for the game before the rematch.
[[nodiscard]] QJsonObject gameOverJson();

} // namespace remi::live
