#pragma once

#include <QString>

namespace remi::test {

/// A file of the project, by its path from the root.
[[nodiscard]] QString sourceFile(const QString &path);

} // namespace remi::test
