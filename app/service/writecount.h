#pragma once

#include "app/service/store.h"

namespace remi {

/// A number that grows whenever this connection writes. outsideChangeMark() tells of every other connection.
[[nodiscard]] inline Result<qint64> ownWriteCount(Store &store)
{
    return store.db().read([&]() -> Result<qint64> { return store.db().value("SELECT total_changes()").toLongLong(); },
                           Patience::GiveUpAtOnce);
}

} // namespace remi
