#pragma once

#include <QString>

namespace remi {

/// Names one change to a record. Those from firstChosenId on are random, and the lower ones are hashes.
using ChangeId = qint64;
constexpr ChangeId firstChosenId = ChangeId{1} << 47;

[[nodiscard]] ChangeId newChangeId();
[[nodiscard]] QString newUuid();
/// Gives the UUID that every device works out from this text.
[[nodiscard]] QString uuidFrom(const QString &text);

/// Makes this thread's new ids follow from a seed, so that a run can be repeated.
void seedIds(quint32 seed);

} // namespace remi
