#pragma once

#include "app/exchange/reading.h"

#include <vector>

namespace remi {

/// A JSON object, taken apart so that its longest lists can be parsed one item at a time. Parsed whole, a document
/// takes ten times its size in memory, and the parsing cannot be cancelled.
struct JsonPieces {
    struct Item {
        QByteArrayView text;
        /// The item starts on this line of the file.
        int line = 1;
    };

    /// This is the document with each of the items emptied. Its lines keep their numbers.
    QByteArray outline;
    /// There is a list of items for each key.
    std::vector<std::vector<Item>> items;
    /// The text ends before all its brackets have closed.
    bool isCutShort = false;
};

/// Takes out the objects in the top-level lists that have these keys. It checks nothing: parsing the pieces does that.
[[nodiscard]] JsonPieces splitJsonLists(const QByteArray &json, const QByteArrayList &keys, Progress &progress);

} // namespace remi
