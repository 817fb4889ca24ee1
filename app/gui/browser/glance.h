#pragma once

#include "app/viewmodels/shell/session.h"

namespace remi::browser {

/// From now on, gives the page the totals of the running game, which it shows while Remi loads the next time.
void keepGlanceOf(Session &session);

} // namespace remi::browser
