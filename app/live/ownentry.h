#pragma once

#include "app/service/sharing.h"

#include <QJsonObject>

// These read an entry from a phone, and make the host's answers to it.

namespace remi::live {

/// The fields that the page is to show.
[[nodiscard]] QJsonArray fieldsJson(const RuleSet &rules);
/// A stored entry in the form that `POST entry` takes. It is null if it does not fit those fields.
[[nodiscard]] QJsonValue typedJson(const RuleSet &rules, const Entry &entry);
/// Counts a half-typed entry for the page, which does no sums itself.
[[nodiscard]] Result<QJsonObject> previewOf(const SharedGame &shared, SeatId seat, const QJsonObject &body);
[[nodiscard]] Result<Entry> entryIn(const RuleSet &rules, SeatId seat, const QJsonObject &body);

[[nodiscard]] QJsonObject deliveryJson(Delivery delivery, int round);
/// The answer to an entry that was meant for the game before the rematch.
[[nodiscard]] QJsonObject gameOverJson();
/// The answer to an entry that arrives after a later one from the same phone.
[[nodiscard]] QJsonObject outdatedJson();
/// The answer to an entry that was sent before the host undid a round.
[[nodiscard]] QJsonObject undoneJson();

} // namespace remi::live
