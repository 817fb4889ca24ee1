#pragma once

#include "database/database.h"

namespace remi {

/// Does the part of the migration to format 4 that SQL cannot: it gives each player an id, makes a cedilla count as a
/// comma in the keys of names, spells every UUID in one way, and works out what each league's search means.
void fillInPlayersFormat(Database &database);

} // namespace remi
