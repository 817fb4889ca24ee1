#pragma once

#include "app/exchange/reading.h"

#include <vector>

namespace remi {

/// A JSON object, taken apart so that its longest list can be parsed one item at a time. Parsed whole, a document
/// takes ten times its size in memory, and the parsing cannot be cancelled.
struct JsonPieces {
    struct Item {
        QByteArrayView text;
        /// The item starts on this line of the file.
        int line = 1;
    };

    /// This is the document with each of the items emptied. Its lines keep their numbers.
    QByteArray outline;
    std::vector<Item> items;
};

/// Takes out the objects in the top-level list named `key`. It checks nothing: parsing the pieces does that.
[[nodiscard]] JsonPieces splitJsonList(const QByteArray &json, QByteArrayView key, Progress &progress);

} // namespace remi
