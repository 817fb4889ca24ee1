#pragma once

#include <QString>

namespace remi::cli {

/// Draws a QR code on standard error, with the remark under it, if that is a terminal.
void showCodeOnTerminal(const QString &text, const QString &remark);

} // namespace remi::cli
