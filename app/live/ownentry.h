#pragma once

#include "app/service/sharing.h"

#include <QJsonObject>

// An entry from a phone, on its way in and back.

namespace remi::live {

/// The fields that the page is to show.
[[nodiscard]] QJsonArray fieldsJson(const RuleSet &rules);
/// A stored entry in the form that `POST entry` takes; null if it does not fit those fields.
[[nodiscard]] QJsonValue typedJson(const RuleSet &rules, const Entry &entry);
/// What a half-typed entry comes to: the page does no sums.
[[nodiscard]] Result<QJsonObject> previewOf(const GameView &view, SeatId seat, const QJsonObject &body);
[[nodiscard]] Result<Entry> entryIn(const RuleSet &rules, SeatId seat, const QJsonObject &body);

[[nodiscard]] QJsonObject deliveryJson(Delivery delivery, int round);
/// For an entry that was meant for the game before the rematch.
[[nodiscard]] QJsonObject gameOverJson();
/// For an entry that arrives after a later one from the same phone.
[[nodiscard]] QJsonObject outdatedJson();
/// For an entry that was sent before the host undid a round.
[[nodiscard]] QJsonObject undoneJson();

} // namespace remi::live
