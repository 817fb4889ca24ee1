#pragma once

#include <QQuickWindow>

namespace remi::test {

enum class Eliding { IsAFault, IsAllowed };

/// What is wrong with the window as it stands: a control with no accessible name or under 48 px, text that
/// leaves its box, and a layout whose items overlap.
[[nodiscard]] QStringList flawsIn(QQuickWindow *window, Eliding eliding);

/// Presses Tab all the way round, and names each control that it passes by or leaves without a visible focus.
[[nodiscard]] QStringList keyboardFlawsIn(QQuickWindow *window);

} // namespace remi::test
