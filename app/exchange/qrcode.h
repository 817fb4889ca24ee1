#pragma once

#include <QString>

#include <vector>

namespace remi {

/// A QR code's squares, row by row, where true is dark. It includes the blank margin that a scanner needs.
using QrModules = std::vector<std::vector<bool>>;

[[nodiscard]] QrModules qrModules(const QString &text);

} // namespace remi
