#pragma once

#include <QString>

#include <vector>

namespace remi::live {

/// Rows of modules, dark ones true, with the quiet margin that a scanner needs.
using QrModules = std::vector<std::vector<bool>>;

[[nodiscard]] QrModules qrModules(const QString &text);

} // namespace remi::live
