#pragma once

#include <QString>

namespace remi {

/// Installs the translations for `language`, such as "en"; empty follows the system.
void useLanguage(const QString &language = {});

} // namespace remi
