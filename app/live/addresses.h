#pragma once

#include "app/live/http.h"

#include <QStringList>

namespace remi::live {

inline const QString everyAddress = "0.0.0.0";

/// Reads "ADDRESS:PORT". An empty text stands for $REMI_LISTEN or, if that is not set, every address and any port.
[[nodiscard]] Result<Endpoint> endpointFrom(const QString &text);

/// The addresses at which phones can reach a server that listens on `address`, the likeliest first. With no network,
/// only the loopback address is left.
[[nodiscard]] QStringList reachableAddresses(const QString &address);

} // namespace remi::live
