#pragma once

#include "app/live/http.h"

#include <QJsonObject>

namespace remi::live {

/// Gives one of the page's built-in files. An empty name stands for the page itself.
[[nodiscard]] Response pageFile(const QByteArray &name);

/// What a browser is shown for an address that leads nowhere. It is the same whatever the address.
[[nodiscard]] Response oldAddressPage();

/// The page's own words, in the host's language.
[[nodiscard]] QJsonObject pageWords();

} // namespace remi::live
