#include "app/platform/codepage.h"

#include "app/platform/browser/page.h"

namespace remi {

/// Qt for WebAssembly has no ICU, and so knows no code page. The browser does.
std::optional<QString> fromCodePage(const QByteArray &bytes, const QString &encoding)
{
    const browser::Parcel parcel(bytes);
    if (!browser::askPage("decodeText", {{"path", parcel.path()}, {"encoding", encoding}}).toBool())
        return std::nullopt;
    return QString::fromUtf8(parcel.bytes());
}

} // namespace remi
