#pragma once

#include "model/book/disputes.h"

namespace remi {

/// Gives the game as it would be if the device that has it from a sheet were right. It gives nothing if the sheet is
/// old news: nobody has changed it there, and the whole game has its scores, or may have had them.
[[nodiscard]] std::optional<BookGame> withWhatASheetAdds(const GameForm &whole, const GameForm &sheet,
                                                         const Records &players);

} // namespace remi
