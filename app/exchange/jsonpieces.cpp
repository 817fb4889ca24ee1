#include "app/exchange/jsonpieces.h"

namespace remi {
namespace {

/// Finds the quotation mark that closes the string which opens at `start`.
const char *endOfString(const char *start, const char *end)
{
    const char *at = start + 1;
    while (at < end && *at != '"')
        at += *at == '\\' && at + 1 < end ? 2 : 1;
    return std::min(at, end - 1);
}

} // namespace

JsonPieces splitJsonList(const QByteArray &json, QByteArrayView key, Progress &progress)
{
    // An item stands inside the document's object and inside the list.
    constexpr int itemDepth = 2;
    JsonPieces pieces;
    const char *const end = json.constData() + json.size();
    const char *copied = json.constData();
    const char *itemStart = nullptr;
    int itemLine = 1;
    int line = 1;
    int depth = 0;
    bool underKey = false;
    for (const char *at = json.constData(); at < end; ++at) {
        if (*at == '"') {
            const char *close = endOfString(at, end);
            if (depth == 1)
                underKey = close > at && QByteArrayView(at + 1, close) == key;
            at = close;
        } else if (*at == '\n') {
            ++line;
        } else if (*at == '{' || *at == '[') {
            if (depth++ == itemDepth && underKey && *at == '{') {
                itemStart = at;
                itemLine = line;
            }
        } else if ((*at == '}' || *at == ']') && --depth == itemDepth && itemStart) {
            progress.stopIfCancelled();
            pieces.outline.append(copied, itemStart - copied).append("{}").append(line - itemLine, '\n');
            copied = at + 1;
            pieces.items.push_back({{std::exchange(itemStart, nullptr), copied}, itemLine});
        }
    }
    pieces.outline.append(copied, end - copied);
    return pieces;
}

} // namespace remi
