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

JsonPieces splitJsonLists(const QByteArray &json, const QByteArrayList &keys, Progress &progress)
{
    // An item stands inside the document's object and inside the list.
    constexpr int itemDepth = 2;
    JsonPieces pieces;
    pieces.items.resize(keys.size());
    const char *const end = json.constData() + json.size();
    const char *copied = json.constData();
    const char *itemStart = nullptr;
    int itemLine = 1;
    int line = 1;
    int depth = 0;
    qsizetype list = -1;
    for (const char *at = json.constData(); at < end; ++at) {
        if (*at == '"') {
            const char *close = endOfString(at, end);
            if (depth == 1)
                list = close > at ? keys.indexOf(QByteArrayView(at + 1, close)) : -1;
            at = close;
        } else if (*at == '\n') {
            ++line;
        } else if (*at == '{' || *at == '[') {
            if (depth++ == itemDepth && list >= 0 && *at == '{') {
                itemStart = at;
                itemLine = line;
            }
        } else if ((*at == '}' || *at == ']') && --depth == itemDepth && itemStart) {
            progress.stopIfCancelled();
            pieces.outline.append(copied, itemStart - copied).append("{}").append(line - itemLine, '\n');
            copied = at + 1;
            pieces.items[list].push_back({{std::exchange(itemStart, nullptr), copied}, itemLine});
        }
    }
    pieces.outline.append(copied, end - copied);
    pieces.isCutShort = depth > 0;
    return pieces;
}

} // namespace remi
