#pragma once

#include "app/live/http.h"

#include <QStringList>

namespace remi::live {

inline const QString everyAddress = "0.0.0.0";

/// Reads "ADDRESS:PORT". Empty is $REMI_LISTEN, and without that every address, on any port.
[[nodiscard]] Result<Endpoint> endpointFrom(const QString &text);

/// Where phones reach a server that listens on `address`, the likeliest first. With no network, that is loopback.
[[nodiscard]] QStringList reachableAddresses(const QString &address);

} // namespace remi::live
